import { afterAll, beforeAll, expect, test } from 'vitest';
import { startFirefox, type Firefox } from '../support/firefox';

let firefox: Firefox;
beforeAll(async () => {
  firefox = await startFirefox();
});
afterAll(() => firefox.stop());

test('Firefox runs the background and has the side panel as its sidebar', async () => {
  const options = await firefox.open('options');
  expect(await options.evaluate('browser.sidebarAction.getPanel({})')).toBe(firefox.urlOf('panel'));
  const openLab = `browser.runtime.sendMessage({
    channel: 'launch-to-background', name: 'openPage', payload: 'extension/lab/index.html' })`;
  await options.evaluate(openLab);
  const tabs = `browser.extension.getViews({ type: 'tab' }).map((view) => view.location.href)`;
  await expect.poll(() => options.evaluate(tabs)).toContain(firefox.urlOf('lab'));
});

test('Firefox imports a config and stores it', async () => {
  const options = await firefox.open('options');
  await options.locator('textarea').fill('seta sensitivity 1.25; bind e +forward');
  await options.locator('button::-p-text(Preview)').click();
  await options.locator('button::-p-text(Apply)').click();
  await expect
    .poll(() => options.evaluate('browser.storage.local.get()'))
    .toMatchObject({ sensitivity: 1.25, bindings: { forward: ['KeyE'] } });
});
