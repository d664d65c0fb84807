import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { SOUND_LEGEND } from '../../src/audio/legend';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';
import { seriousFindings } from '../support/axe';
import { startChromium, type Chromium } from '../support/chromium';

let chromium: Chromium;
let page: Page;

beforeAll(async () => {
  chromium = await startChromium();
});
afterAll(() => chromium.stop());
beforeEach(async () => {
  await chromium.worker.evaluate('chrome.storage.local.clear()');
  page = await chromium.open('options');
});
afterEach(() => page.close());

const sample = (name: string) => `tests/fixtures/configs/${name}`;
const stored = () => page.evaluate<Record<string, unknown>>('chrome.storage.local.get()');
const button = (name: string) => page.getByRole('button', { name, exact: true });
const openTab = (name: string, on = page) => on.getByRole('tab', { name }).click();
const shownText = () => page.locator('main').innerText();
const pick = (files) => page.locator('input[type=file]').setInputFiles(files);

async function enter(label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

describe('config import', () => {
  test('shows the changes first, and keeps no password', async () => {
    await pick(sample('generated.cfg'));
    await expect.poll(shownText).toMatch(/sensitivity\s+2.5\s+2.35/);
    expect(await shownText()).toMatch(/m_yaw\s+0.022\s+0.022 \(game’s default\)/);
    expect(await page.content()).not.toContain('secret');
    expect(await seriousFindings(page)).toEqual([]);
    expect(await stored()).not.toHaveProperty('sensitivity');

    await button('Apply').click();
    await expect
      .poll(stored)
      .toMatchObject({ sensitivity: 2.35, tickMs: 4, bindings: { jump: ['Mouse2', 'WheelDown'] } });
    expect(JSON.stringify(await stored())).not.toMatch(/secret|Player/);
  });

  test('a missing file can be dropped in afterwards', async () => {
    await pick(sample('typed.cfg'));
    await expect.poll(shownText).toContain('weapons.cfg was not supplied');
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(['m_filter 1'], 'weapons.cfg'));
      return data;
    });
    await page.locator('.drop').dispatchEvent('drop', { dataTransfer });
    await expect.poll(shownText).toMatch(/m_filter\s+off\s+on/);
    expect(await shownText()).not.toContain('not supplied');
  });

  test('pasted text is read unseen, and the defaults of the game can be declined', async () => {
    const textarea = page.getByLabel('Config text');
    await textarea.fill(readFileSync(sample('sparse.cfg'), 'utf8'));
    for (const key of ['a', 'x', 'v']) await textarea.press(`Control+${key}`);
    await page.getByLabel('Use the game’s defaults').uncheck();
    expect(await textarea.count()).toBe(0);
    await button('Apply').click();
    await expect.poll(stored).toHaveProperty('fov', 100);
    expect(await stored()).not.toHaveProperty('sensitivity');
  });

  test.each([
    ['big.cfg', Buffer.alloc(2 ** 20 + 1, ' '), 'over the limit of 1 MB'],
    ['<b>icon.png', readFileSync('assets/icons/16.png'), '<b>icon.png is not plain text'],
    ['wide.cfg', Buffer.from('sensitivity 1\ncg_fov 500'), 'line 2: cg_fov is “500”'],
  ])('%s is refused with the cause', async (name, buffer, cause) => {
    await pick({ name, buffer, mimeType: 'text/plain' });
    await expect.poll(() => page.getByRole('alert').innerText()).toContain(cause);
    expect(await button('Apply').count()).toBe(0);
  });
});

test('cm/360 sets the sensitivity, at once in every open page', async () => {
  const other = await chromium.open('options');
  await openTab('Mouse', other);
  await page.bringToFront();
  await openTab('Mouse');
  await enter('cm/360', '25,977');
  await expect
    .poll(async () => Number(await other.getByLabel('Sensitivity').inputValue()))
    .toBeCloseTo(2, 3);
  await other.close();
});

test('a number out of range is not saved', async () => {
  await openTab('View');
  await enter('Field of view', '110');
  await enter('Field of view', '400');
  await expect.poll(shownText).toContain('from 10 to 160');
  expect(await stored()).toHaveProperty('fov', 110);
});

async function calibrate(sweeps: number[]) {
  await openTab('Mouse');
  await enter('Distance in cm', '2.54');
  await chromium.xdotool('mousemove', 640, 400);
  // A synthetic click would leave the browser with a wrong idea of where the real pointer is.
  await button('Calibrate').press('Enter');
  for (const [index, pixels] of sweeps.entries()) {
    await page.getByText(`${index + 1} of 3`).waitFor();
    await chromium.xdotool('mousemove_relative', '--', pixels, 0, 'click', 1);
  }
}

test('calibration finds the counts for each pixel', async () => {
  await calibrate([80, -80, 80]);
  await expect.poll(stored).toHaveProperty('calibration', expect.closeTo(800 / 80));
  await expect.poll(() => page.evaluate('document.pointerLockElement')).toBeNull();
});

test('sweeps that differ calibrate nothing', async () => {
  await calibrate([80, -40, 80]);
  await expect.poll(shownText).toContain('the sweeps differed');
  expect(await stored()).not.toHaveProperty('calibration');
});

test('every sound can be tried, and its kind switched off', async () => {
  await openTab('Sound');
  const devtools = await chromium.context.newCDPSession(page);
  await devtools.send('WebAudio.enable');
  let sounds = 0;
  devtools.on('WebAudio.contextCreated', () => sounds++);
  for (const { title } of SOUND_LEGEND) await button(`Play: ${title}`).click();
  await expect.poll(() => sounds).toBe(SOUND_LEGEND.length);
  for (const checkbox of await page.getByRole('checkbox').all()) await checkbox.click();
  const flipped = SOUND_LEGEND.map(({ setting }) => [setting, !DEFAULT_SETTINGS[setting]]);
  await expect.poll(stored).toMatchObject(Object.fromEntries(flipped));
});

test('a HUD preset switches its elements, which can then be changed one by one', async () => {
  await openTab('HUD');
  await button('Expert').click();
  await expect.poll(stored).toMatchObject({ hudSnapZones: true, hudCaptions: false });
  await page.getByLabel('Snap zones').uncheck();
  await expect.poll(() => page.getByRole('button', { pressed: true }).count()).toBe(0);
});

async function bindJump(press: () => Promise<unknown>) {
  await page.getByRole('group', { name: 'Jump' }).getByRole('button', { name: 'Add' }).click();
  const prompt = page.getByText('Esc cancels');
  await prompt.waitFor();
  // The compositor passes on the wheel only from the frame that shows the prompt.
  await page.screenshot();
  await press();
  await prompt.waitFor({ state: 'detached' });
}

describe('bindings', () => {
  test('take real buttons, the wheel and keys, and the back button stays on the page', async () => {
    await openTab('Keys');
    await chromium.xdotool('mousemove', 60, 500);
    for (const xButton of [8, 9, 2, 5]) await bindJump(() => chromium.xdotool('click', xButton));
    await bindJump(() => page.keyboard.press('Escape'));
    await bindJump(() => page.keyboard.press('Enter'));
    await button('Remove Space from Jump').click();
    const jump = ['Mouse2', 'Mouse4', 'Mouse5', 'Mouse3', 'WheelDown', 'Enter'];
    await expect.poll(stored).toMatchObject({ bindings: { jump } });
  });

  test('show conflicts, and warn of Ctrl+W', async () => {
    await openTab('Keys');
    await bindJump(() => page.keyboard.press('c'));
    await bindJump(() => page.keyboard.press('Control'));
    await expect.poll(shownText).toContain('Ctrl+W closes the tab');
    expect(await shownText()).toContain('C is on Jump and Crouch.');
  });

  test('are labelled by what the key types', async () => {
    await openTab('Keys');
    await expect.poll(stored).toHaveProperty('keyCharacters.KeyW', 'w');
    const devtools = await chromium.context.newCDPSession(page);
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
    await expect.poll(() => button('Remove Z from Forward').count()).toBe(1);
  });
});

test('the permission for any page is asked for only on request', async () => {
  await openTab('Practice');
  expect(await page.evaluate('chrome.permissions.getAll()')).toHaveProperty('origins', []);
  // The browser's own prompt cannot be answered from here.
  await page.evaluate('chrome.permissions.request = (wanted) => void (window.wanted = wanted)');
  await button('Allow').click();
  expect(await page.evaluate('window.wanted')).toEqual({ origins: ['<all_urls>'] });
});

test.each(['light', 'dark'] as const)(
  'no tab has a serious axe finding in %s',
  async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    await page.getByRole('tab', { selected: true }).focus();
    for (const tab of await page.getByRole('tab').all()) {
      await expect.poll(() => tab.getAttribute('aria-selected')).toBe('true');
      expect(await seriousFindings(page)).toEqual([]);
      await page.keyboard.press('ArrowRight');
    }
  },
);
