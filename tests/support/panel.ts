import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const showTab = (panel: Page, name: string) => panel.getByRole('tab', { name }).click();

/** Presses a button that asks for a file, and gives it one. */
export async function chooseFile(panel: Page, name: string, file: Blob | string) {
  const [chooser] = await Promise.all([
    panel.waitForEvent('filechooser'),
    button(panel, name).click(),
  ]);
  if (typeof file === 'string') return chooser.setFiles(file);
  const buffer = Buffer.from(await file.arrayBuffer());
  await chooser.setFiles({ name: 'chosen', mimeType: 'application/octet-stream', buffer });
}

/** Presses a button that saves a file. */
export async function saveFile(panel: Page, name: string) {
  const [download] = await Promise.all([
    panel.waitForEvent('download', { timeout: 300_000 }),
    button(panel, name).click(),
  ]);
  return {
    name: download.suggestedFilename(),
    file: new Blob([await readFile(await download.path())]),
  };
}

/** Resolves with what the panel says once the import is over. */
export async function importInto(panel: Page, file: Blob | string) {
  await showTab(panel, 'Data');
  await chooseFile(panel, 'Import a backup', file);
  const outcome = panel
    .getByRole('region', { name: 'Backup' })
    .getByText(/^Added |changed\.$|did not finish/);
  return outcome.innerText({ timeout: 600_000 });
}

/** Today's figure from the table on the Today tab, and the average beside it. */
export function figures(panel: Page, name: string) {
  return panel.getByRole('row', { name }).getByRole('cell').allInnerTexts();
}

/** Sends the background one of the messages of extension/progress/messages.ts, as a game would. */
export function tellBackground(page: Page, name: string, payload?: unknown) {
  return page.evaluate((message) => chrome.runtime.sendMessage(message), {
    channel: 'history-to-background',
    name,
    payload,
  });
}
