import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, cp, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { PAGES } from '../../extension/platform/pages';
import { startDisplay } from '../support/display';

const run = promisify(execFile);
let scratch, display, env;

const packageIn = (install: string) => join(scratch, install, 'node_modules/strafe-coach');
const commandIn = (install: string) => join(scratch, install, 'node_modules/.bin/strafe-coach');

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'strafe coach '));
  display = await startDisplay();
  env = { ...display.env, STRAFE_COACH_HOME: join(scratch, 'home') };
  // Packed from a copy with no scripts, since `prepare` would rebuild dist under the other tests.
  const source = join(scratch, 'source');
  await cp('dist', join(source, 'dist'), { recursive: true });
  const project = JSON.parse(await readFile('package.json', 'utf8'));
  await writeFile(join(source, 'package.json'), JSON.stringify({ ...project, scripts: {} }));
  const { stdout } = await run('npm', ['pack', '--loglevel=error'], { cwd: source });
  const flags = ['--offline', '--no-audit', '--prefix', join(scratch, 'install')];
  await run('npm', ['install', ...flags, join(source, stdout.trim())]);
});

afterAll(async () => {
  await display.stop();
  await rm(scratch, { recursive: true, force: true });
});

/** Runs the installed command, and attaches to the game tab that it opens. */
async function launch(install: string) {
  const launcher = spawn(
    commandIn(install),
    ['--remote-debugging-port=0', '--enable-unsafe-swiftshader'],
    {
      env,
      cwd: scratch,
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const exit = once(launcher, 'exit');
  async function stop() {
    launcher.kill('SIGINT');
    return (await exit)[0];
  }
  onTestFinished(stop);
  const [words] = await Promise.race([once(launcher.stdout, 'data'), exit]);
  expect(String(words)).toContain('Strafe Coach is open');
  const [port] = (await readFile(join(scratch, 'home/profile/DevToolsActivePort'), 'utf8')).split(
    '\n',
  );
  const [context] = (await chromium.connectOverCDP(`http://127.0.0.1:${port}`)).contexts();
  const addresses = () => context.pages().map((page) => page.url());
  await expect.poll(addresses).toEqual([expect.stringContaining(PAGES.game)]);
  const [game] = context.pages();
  await expect.poll(() => game.title()).toContain('Strafe Coach');
  return { game, addresses, stop };
}

const OPEN_DATABASE = `new Promise((resolve) => {
  const request = indexedDB.open('kept', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('runs').put('a run', 1);
  request.onsuccess = () => resolve(request.result.close());
})`;

test('history survives moving and updating the install, and the new build is what runs', async () => {
  await cp(join(scratch, 'install'), join(scratch, 'old'), {
    recursive: true,
    verbatimSymlinks: true,
  });
  const first = await launch('old');
  await first.game.evaluate('chrome.storage.local.set({ sensitivity: 1.75 })');
  await first.game.evaluate(OPEN_DATABASE);
  expect(await first.stop()).toBe(0);

  await rename(join(scratch, 'old'), join(scratch, 'new'));
  // The version stays the same, which is when Chromium likes to keep the old service worker.
  const worker = join(packageIn('new'), 'dist/chrome/service-worker-loader.js');
  await appendFile(worker, `chrome.storage.session.set({ build: 'new' });`);
  const { game } = await launch('new');
  expect(await game.evaluate('chrome.storage.local.get()')).toMatchObject({ sensitivity: 1.75 });
  expect(await game.evaluate('indexedDB.databases()')).toContainEqual({ name: 'kept', version: 1 });
  await expect
    .poll(() => game.evaluate('chrome.storage.session.get()'))
    .toMatchObject({ build: 'new' });
});

test('a second launch opens the game in the browser that is already running', async () => {
  const { addresses } = await launch('install');
  const { stdout } = await run(commandIn('install'), { env });
  expect(stdout).toContain('already open');
  const game = expect.stringContaining(PAGES.game);
  await expect.poll(addresses).toEqual([game, game]);
});

test.each([
  [{ STRAFE_COACH_BROWSER: 'no-such-browser' }, 'STRAFE_COACH_BROWSER is “no-such-browser”'],
  [{ STRAFE_COACH_BROWSER: 'false' }, 'did not start'],
  [{ DISPLAY: '', WAYLAND_DISPLAY: '' }, 'no screen'],
])('with %o it fails and says why', async (variables, cause) => {
  await expect(run(commandIn('install'), { env: { ...env, ...variables } })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
});
