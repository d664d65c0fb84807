import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { PAGES } from '../platform/pages';
import { connectPipe, PipeClosed, type SendCommand } from './devtools-pipe';
import { isRoot } from './ensure-programs';
import { Failure } from './failure';
import { pinInNewProfile } from './profile';

const ALREADY_OPEN = 'Strafe Coach is already open. To run a newer build, close it first.';
const PATIENCE_MS = 30_000;

interface Launch {
  readonly browser: string;
  readonly browserArgs: readonly string[];
  /** The built extension. */
  readonly build: string;
  readonly folder: string;
  readonly onReady: () => void;
}

/**
 * Opens the game and resolves when the browser has closed. The extension goes in over the DevTools
 * pipe, because Google Chrome ignores --load-extension. No port is opened.
 */
export async function openBrowser({ browser, browserArgs, build, folder, onReady }: Launch) {
  const id = await extensionId(build);
  const gameUrl = `chrome-extension://${id}/${PAGES.game}`;
  const profile = join(folder, 'profile');
  await pinInNewProfile(profile, id);
  const args = [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--no-first-run',
    '--no-default-browser-check',
    // Chromium will not start as root with its sandbox on.
    ...(isRoot ? ['--no-sandbox'] : []),
    ...(hasGraphicsCard() ? [] : ['--enable-unsafe-swiftshader']),
    ...browserArgs,
    gameUrl,
  ];
  const child = spawn(browser, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let lastWords = '';
  child.stderr!.on('data', (text) => (lastWords = `${lastWords}${text}`.slice(-2000)));
  child.on('error', ({ message }) => (lastWords = message));
  const exitCode = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  const send = connectPipe(child.stdio[3] as Writable, child.stdio[4] as Readable);
  // An orderly exit writes out the profile.
  const close = (): void => void send('Browser.close').catch(() => undefined);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, close);

  const silence = setTimeout(() => {
    console.error(`${browser} is not answering. A policy or a sandbox may block its DevTools.`);
    console.error(loadByHand(build));
  }, PATIENCE_MS);
  try {
    await send('Browser.getVersion');
  } catch {
    // A browser that already has this profile open takes the address, and the new one exits.
    if ((await exitCode) === 0) return console.log(ALREADY_OPEN);
    throw new Failure(`${browser} did not start.\n${lastWords.trim()}`);
  } finally {
    clearTimeout(silence);
  }
  try {
    // The first tab asked for the game before the extension was there, so a new one replaces it.
    const earlyTabs = await tabsAt(send, gameUrl);
    await install(send, build, join(folder, 'extension'));
    await send('Target.createTarget', { url: gameUrl });
    await Promise.all(earlyTabs.map((targetId) => send('Target.closeTarget', { targetId })));
    onReady();
  } catch (error) {
    if (error instanceof PipeClosed) throw new Failure(`${browser} closed before the game opened.`);
    close();
    throw new Failure(
      `${browser} could not load the extension: ${(error as Error).message}\n` +
        `It may be too old. ${loadByHand(build)}`,
    );
  }
  await exitCode;
}

/** Without one, Chromium gives no WebGL unless it is told that it may draw in software. */
function hasGraphicsCard(): boolean {
  return process.platform !== 'linux' || ['/dev/dri', '/dev/nvidia0'].some(existsSync);
}

function loadByHand(build: string): string {
  return `You can turn on Developer mode in chrome://extensions and load ${build} unpacked.`;
}

/** Chromium makes the id from the manifest's key, so it is the same wherever the files are. */
async function extensionId(build: string): Promise<string> {
  const { key } = JSON.parse(await readFile(join(build, 'manifest.json'), 'utf8'));
  const digest = createHash('sha256').update(key, 'base64').digest('hex').slice(0, 32);
  return digest.replace(/./g, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]!);
}

/** The browser runs a copy, so that a rebuild or an update cannot pull files from under a game. */
async function install(send: SendCommand, build: string, path: string): Promise<void> {
  await rm(path, { recursive: true, force: true });
  await cp(build, path, { recursive: true });
  await send('Extensions.loadUnpacked', { path });
  // While the version is unchanged Chromium keeps its cached service worker. A reload drops it.
  await send('Extensions.loadUnpacked', { path });
}

async function tabsAt(send: SendCommand, url: string): Promise<string[]> {
  type Targets = { targetInfos: { targetId: string; type: string; url: string }[] };
  const { targetInfos } = await send<Targets>('Target.getTargets');
  // A tab has no address until its first navigation gets under way.
  return targetInfos
    .filter((target) => target.type === 'page' && [url, ''].includes(target.url))
    .map(({ targetId }) => targetId);
}
