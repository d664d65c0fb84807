import { on } from 'node:events';
import type { Page } from 'playwright-core';
import type { Chromium } from '../support/chromium';
import { overlayOf } from '../support/game';
import { inPlay } from './play';

/** In the web page, the extension's pages (which share one heap) and the background. */
async function heapBytes({ devtools }: Chromium, pages: Page[]) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const watched = targetInfos.filter(
    ({ type, url }) => type === 'service_worker' || pages.some((page) => page.url() === url),
  );
  let bytes = 0;
  for (const { targetId } of watched) {
    const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
    let id = 0;
    const ask = async (method: string) => {
      const messages = on(devtools, 'Target.receivedMessageFromTarget');
      await devtools.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: ++id, method }),
      });
      for await (const [{ message }] of messages) {
        const answer = JSON.parse(message);
        if (answer.id === id) return answer.result;
      }
    };
    for (let pass = 0; pass < 3; pass++) await ask('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
    bytes += usedSize + backingStorageSize;
    await devtools.send('Target.detachFromTarget', { sessionId });
  }
  return bytes;
}

async function openAndClose(browser: Chromium, page: Page, times: number) {
  for (let count = 0; count < times; count++) {
    await browser.xdotool('key', 'alt+shift+q');
    const game = await overlayOf(page);
    const closed = page.waitForEvent('framedetached');
    await game.evaluate(`setTimeout(() => document.querySelector('nav').lastChild.click())`);
    await closed;
  }
}

export function measureSoak() {
  return inPlay('corners', async (game, browser) => {
    await game.evaluate('probe.restartOften(10)');
    const beforeRestarts = await heapBytes(browser, [game]);
    await game.evaluate('probe.restartOften(200)');
    const restarts = (await heapBytes(browser, [game])) - beforeRestarts;

    const page = await browser.visit(browser.site.url());
    await browser.xdotool('mousemove', 300, 400, 'click', 1);
    await openAndClose(browser, page, 2);
    const beforeOpenings = await heapBytes(browser, [game, page]);
    await openAndClose(browser, page, 50);
    const openings = (await heapBytes(browser, [game, page])) - beforeOpenings;
    return { 'soak-heap-mb': (restarts + openings) / 1e6 };
  });
}
