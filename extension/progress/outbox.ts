import browser from 'webextension-polyfill';
import type { PlayedRun } from '../../src/progress/store/writes';

// A finished run waits in storage.local until it is in the database. The browser itself does that
// write, so it outlives the game's page and the background alike.

const PREFIX = 'outbox:';

export async function putInOutbox(played: PlayedRun): Promise<void> {
  await browser.storage.local.set({ [PREFIX + played.run.id]: played });
}

export function removeFromOutbox(id: string): Promise<void> {
  return browser.storage.local.remove(PREFIX + id);
}

/** From the oldest on. */
export async function readOutbox(): Promise<PlayedRun[]> {
  return Object.entries(await browser.storage.local.get(null))
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([, played]) => played as PlayedRun)
    .toSorted((a, b) => a.run.startedAt - b.run.startedAt);
}

export function onOutboxArrival(listener: (played: PlayedRun) => void): void {
  browser.storage.local.onChanged.addListener((changes) => {
    for (const [key, { newValue }] of Object.entries(changes)) {
      if (key.startsWith(PREFIX) && newValue) listener(newValue as PlayedRun);
    }
  });
}
