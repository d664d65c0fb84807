import { CAUSES, type ByCause, type Cause, type Fault } from './causes';
import type { Hop } from './hops';
import type { Tolerance } from './strictness';

/** The coach's one word on a hop. */
export interface Verdict {
  readonly hop: Hop;
  /** How many ticks were done when it was given. */
  readonly tick: number;
  /** Null for a clean hop. */
  readonly fault: Fault | null;
  /** What the fault cost in this hop, in ups. */
  readonly cost: number;
  /** How many hops in a row, this one included, have had this same verdict. */
  readonly streak: number;
}

/** A player still on the ground this long after landing is told so without waiting for a jump. */
export const STOPPED_MS = 100;

const FAULTS = CAUSES.filter((cause) => cause !== 'run-up');

/** A jump key that cost less than this share of the hop is not worth a word, however long it was down. */
const LEAST_JUMP_SHARE = 0.04;

/** The costliest fault beyond the tolerance, if there is one. `ideal` is the flight's best gain. */
export function worstFault(
  hop: Hop,
  losses: ByCause,
  ideal: number,
  tolerance: Tolerance,
  excused: readonly Cause[],
): Fault | null {
  const unexcused = FAULTS.filter((fault) => !excused.includes(fault));
  const inFlight = unexcused.filter((fault) => !isLandingFault(fault));
  const exceeds = (loss: number, share: number): boolean => loss > Math.max(1, share * ideal);
  // Small faults can add up to a hop that nobody would call clean.
  const flightLoss = inFlight.reduce((sum, fault) => sum + losses[fault], 0);
  const isPoorOverall = exceeds(flightLoss, tolerance.shares.total);
  const downMs: Partial<ByCause> = { 'jump-early': hop.firstPressMs, 'jump-held': hop.heldMs };

  const faults = unexcused.filter((fault) => {
    if (isLandingFault(fault)) return hop.lateMs > tolerance.lateMs && losses[fault] > 0;
    const isDownTooLong = (downMs[fault] ?? 0) > tolerance.jumpDownMs;
    const share = isDownTooLong ? LEAST_JUMP_SHARE : tolerance.shares[fault];
    return isPoorOverall || exceeds(losses[fault], share);
  });
  // A player who has stopped hopping is still losing speed, so that outweighs what came before.
  const stopping = hop.lateMs >= STOPPED_MS ? faults.filter(isLandingFault) : [];
  const candidates = stopping.length > 0 ? stopping : faults;
  return candidates.toSorted((a, b) => losses[b] - losses[a])[0] ?? null;
}

function isLandingFault(cause: Cause): cause is 'jump-late' | 'jump-not-released' {
  return cause === 'jump-late' || cause === 'jump-not-released';
}
