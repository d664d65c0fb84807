import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PAGES } from '../../extension/platform/pages';
import { startChromium, type Chromium } from '../support/chromium';
import { changeSettings, overlayOf, quickDrill } from '../support/game';
import { medianOf } from './statistics';

const LAUNCHES = 15;

/** Reading a pixel back waits for the picture itself, shader compilation included. */
const STOPWATCH = `{
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    WebGL2RenderingContext.prototype.clear = clear;
    clear.call(this, mask);
    queueMicrotask(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      window.firstFrame = performance.timeOrigin + performance.now();
    });
  };
}`;

const BARE_OVERLAY = `
  chrome.runtime.sendMessage({ channel: 'launch-to-background', name: 'greet', payload: location.hash.slice(1) });
  const gl = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight }).getContext('webgl2');
  gl.clear(gl.COLOR_BUFFER_BIT);`;

/** A copy of the build with a stopwatch in the game page, or in a page that only clears a canvas. */
async function timedCopy(isBare: boolean) {
  const folder = await mkdtemp(join(tmpdir(), 'strafe-coach-bench-'));
  await cp('dist/chrome', folder, { recursive: true });
  const page = join(folder, PAGES.game);
  const html = isBare
    ? '<!doctype html><head></head><canvas></canvas><script type="module" src="/bare.js"></script>'
    : await readFile(page, 'utf8');
  await writeFile(page, html.replace('<head>', '<head><script src="/stopwatch.js"></script>'));
  await writeFile(join(folder, 'stopwatch.js'), STOPWATCH);
  await writeFile(join(folder, 'bare.js'), BARE_OVERLAY);
  return folder;
}

async function timeLaunch(browser: Chromium) {
  const page = await browser.visit(browser.site.url());
  const popup = await browser.clickToolbar(page);
  await popup.getByText(/^Next:/).waitFor();
  const navigated = page.waitForEvent('framenavigated');
  const clicked = await popup.evaluate<number>(`
    setTimeout(() => document.querySelector('.primary').click());
    performance.timeOrigin + performance.now()`);
  const drawn = await (
    await navigated
  ).waitForFunction('window.firstFrame', null, { polling: 100 });
  const ms = (await drawn.jsonValue()) - clicked;
  await page.close();
  return ms;
}

async function medianLaunch(isBare: boolean) {
  const extension = await timedCopy(isBare);
  const browser = await startChromium({ extension });
  try {
    await changeSettings(browser, { welcomeSeen: true });
    return await medianOf(LAUNCHES, () => timeLaunch(browser));
  } finally {
    await browser.stop();
    await rm(extension, { recursive: true });
  }
}

export async function measureLaunch() {
  const bare = await medianLaunch(true);
  const game = await medianLaunch(false);
  return { 'launch-ratio': game / bare, 'launch-ms': game };
}

/** Every script that the overlay has loaded by the time that its menu shows, each gzipped alone. */
export async function measureGameSize() {
  const browser = await startChromium();
  try {
    const page = await browser.visit(browser.site.url());
    const scripts = new Set<string>();
    page.on('request', (request) => {
      if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
    });
    await quickDrill(browser, page);
    await overlayOf(page);
    let bytes = 0;
    for (const path of scripts) bytes += gzipSync(await readFile(join('dist/chrome', path))).length;
    return { 'game-kb': bytes / 1000 };
  } finally {
    await browser.stop();
  }
}
