import type { Result } from '../drills/result';
import { localDay, utcOffsetAt, type Day } from './day';

/** What is kept of every run, for good. */
export interface RunSummary extends Result {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** Fixed when the run is played, wherever the player is when they look at it. */
  readonly day: Day;
  /** Minutes by which the player's clock was ahead of UTC. */
  readonly utcOffset: number;
}

/** A run in the player's history. */
export interface StoredRun extends RunSummary {
  /** Its place in the history: the start time, unless the clock had been set back. */
  readonly order: number;
  readonly starred: boolean;
}

/** Runs compete for a best only with those that match in all of these. */
export type Contest = Pick<Result, 'drill' | 'revision' | 'ruleSet' | 'assisted'>;

export function stampRun(result: Result, startedAt: Date, id: string): RunSummary {
  return {
    ...result,
    id,
    startedAt: startedAt.getTime(),
    day: localDay(startedAt),
    utcOffset: utcOffsetAt(startedAt),
  };
}

export function contestKey({ drill, revision, ruleSet, assisted }: Contest): string {
  return `${drill} ${revision} ${ruleSet} ${assisted ? 'assisted' : 'unassisted'}`;
}
