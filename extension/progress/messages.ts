import type { Plan } from '../../src/progress/plan';
import type { Contest, RunSummary } from '../../src/progress/run';
import type { RunWithReplay } from '../../src/progress/store/reads';
import type { KeptRun, PlayedRun } from '../../src/progress/store/writes';
import { channel } from '../platform/channel';

/** Only the background writes the history. A game reads through it too: a frame may be denied IndexedDB. */
export const historyToBackground = channel<{
  save(played: PlayedRun): void;
  best(contest: Contest): RunWithReplay | null;
  run(id: string): RunWithReplay | null;
  plan(unsaved: readonly RunSummary[]): Plan;

  /** Saves whatever waits in the outbox. Answers with how many runs still do. */
  emptyOutbox(): number;
  star(order: { id: string; starred: boolean }): void;
  delete(id: string): void;
  /** Answers with how many of the runs were new. */
  merge(batch: readonly KeptRun[]): number;
  /** Answers with the id that the run can be fetched by. */
  keepShared(shared: PlayedRun): string;
  erase(): void;
}>('history-to-background');

/** The BroadcastChannel on which the background says that the history has changed. */
export const HISTORY_CHANGES = 'history-changes';
