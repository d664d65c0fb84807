import { signal } from '@preact/signals-core';
import type { FoundRun, GameHistory } from '../../src/progress/history';
import { decodeReplay, encodeReplay } from '../../src/progress/replay-text';
import type { RunSummary } from '../../src/progress/run';
import type { RunWithReplay } from '../../src/progress/store/reads';
import type { PlayedRun } from '../../src/progress/store/writes';
import { historyToBackground } from './messages';
import { putInOutbox, rescueRunsWhenIdle, setAside } from './outbox';

const RETRY_MS = { first: 500, longest: 15_000 };
const TROUBLE = {
  inOutbox: 'Your run is not in your history yet. It is safe, and saving will be tried again.',
  inMemory: 'Your run could not be saved. Keep the game open while saving is tried again.',
};

export function connectHistory(): GameHistory {
  const saveTrouble = signal<string | undefined>(undefined);
  const unsaved = new Set<RunSummary>();
  // Reads wait for the saves before them to succeed or fail once.
  let attempts: Promise<unknown> = Promise.resolve();
  rescueRunsWhenIdle();

  async function save(played: PlayedRun, inOutbox: boolean, retryMs: number): Promise<void> {
    const isSafe = inOutbox || (await succeeds(() => putInOutbox(played)));
    if (await succeeds(() => historyToBackground.send('save', played))) {
      unsaved.delete(played.run);
      if (unsaved.size === 0) saveTrouble.value = undefined;
    } else {
      saveTrouble.value = isSafe ? TROUBLE.inOutbox : TROUBLE.inMemory;
      const nextRetryMs = Math.min(retryMs * 2, RETRY_MS.longest);
      setTimeout(() => void save(played, isSafe, nextRetryMs), retryMs);
    }
  }

  return {
    saveTrouble,
    saveRun(run, replay) {
      unsaved.add(run);
      const attempt = save({ run, replay: encodeReplay(replay) }, false, RETRY_MS.first);
      attempts = attempts.then(() => attempt);
    },
    keepPaused: (run, replay) =>
      void succeeds(() => setAside({ run, replay: encodeReplay(replay) })),
    fetchBest: ({ drill, revision, ruleSet, assisted }) =>
      attempts
        .then(() => historyToBackground.send('best', { drill, revision, ruleSet, assisted }))
        .then(decode),
    fetchRun: (id) => attempts.then(() => historyToBackground.send('run', id)).then(decode),
    fetchPlan: () => attempts.then(() => historyToBackground.send('plan', [...unsaved])),
  };
}

async function succeeds(action: () => Promise<void>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch {
    return false;
  }
}

function decode(found: RunWithReplay | null): FoundRun | undefined {
  if (!found) return undefined;
  const { run, replay } = found;
  return { run, replay: replay === undefined ? undefined : decodeReplay(replay) };
}
