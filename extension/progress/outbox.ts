import browser from 'webextension-polyfill';
import type { PlayedRun } from '../../src/progress/store/writes';

// A finished run waits in storage.local until it is in the database. The browser itself does that
// write, so it outlives the game's page and the background alike.

const PREFIX = 'outbox:';
const PAUSED_PREFIX = 'paused:';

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

/** Not on the way to the first frame: the first read of localStorage blocks the page. */
export function rescueRunsWhenIdle(): void {
  requestIdleCallback(() => void rescueRuns(), { timeout: 500 });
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

/** Reloading the extension ends a game without warning, but only after the player has paused it. */
export function setAside(paused: PlayedRun): Promise<void> {
  return browser.storage.local.set({ [PAUSED_PREFIX + paused.run.id]: paused });
}

export function removeFromOutbox(id: string): Promise<void> {
  return browser.storage.local.remove([PREFIX + id, PAUSED_PREFIX + id]);
}

export function readOutbox(): Promise<PlayedRun[]> {
  return readRuns(PREFIX);
}

export function readSetAside(): Promise<PlayedRun[]> {
  return readRuns(PAUSED_PREFIX);
}

/** From the oldest on. */
async function readRuns(prefix: string): Promise<PlayedRun[]> {
  return Object.entries(await browser.storage.local.get(null))
    .filter(([key]) => key.startsWith(prefix))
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
