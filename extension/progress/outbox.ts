import browser from 'webextension-polyfill';
import type { PlayedRun } from '../../src/progress/store/writes';

// A finished run waits in storage.local until it is in the database. The browser itself does that
// write, so it outlives the game's page and the background alike.

const PREFIX = 'outbox:';

/**
 * Chromium drops extension calls from a frame whose tab is closing, but not writes to localStorage.
 * So the run goes there too until it has arrived. The background cannot read that; see `rescueRuns`.
 */
export async function putInOutbox(played: PlayedRun): Promise<void> {
  const key = PREFIX + played.run.id;
  withLocalStorage((storage) => storage.setItem(key, JSON.stringify(played)));
  await browser.storage.local.set({ [key]: played });
  withLocalStorage((storage) => storage.removeItem(key));
}

/** Moves to the outbox the runs that closing pages left in localStorage. Any page can. */
export async function rescueRuns(): Promise<void> {
  const stranded = withLocalStorage((storage) =>
    Object.entries<string>(storage).filter(([key]) => key.startsWith(PREFIX)),
  );
  await Promise.allSettled(
    (stranded ?? []).map(async ([, text]) => putInOutbox(JSON.parse(text) as PlayedRun)),
  );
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

/** It is denied to frames under some cookie settings, and has no room for the longest runs. */
function withLocalStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
