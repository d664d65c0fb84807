// Renders assets/icon.svg at each size that the manifest names. Run it after changing either.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { CHROMIUM, locate } from '../extension/launcher/programs';
import manifest from '../manifest.json';

const svg = await readFile('assets/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: locate(CHROMIUM) });
const page = await browser.newPage();
await page.setContent(`<body style="margin:0;display:grid">${svg}`);
for (const [size, path] of Object.entries({ ...manifest.icons, ...manifest.action.default_icon })) {
  await page.setViewportSize({ width: Number(size), height: Number(size) });
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
