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
  const isBeyondTolerance = (fault: Fault): boolean => {
    const loss = losses[fault];
    if (isLandingFault(fault)) return hop.lateMs > tolerance.lateMs && loss > 0;
    if (fault === 'jump-early' || fault === 'jump-held') {
      const downMs = fault === 'jump-early' ? hop.earlyMs : hop.heldMs;
      return downMs > tolerance.jumpDownMs && loss > LEAST_JUMP_SHARE * ideal;
    }
    return loss > Math.max(1, tolerance.shares[fault] * ideal);
  };
  const faults = FAULTS.filter((fault) => !excused.includes(fault) && isBeyondTolerance(fault));
  // A player who has stopped hopping is still losing speed, so that outweighs what came before.
  const stopping = hop.lateMs >= STOPPED_MS ? faults.filter(isLandingFault) : [];
  const candidates = stopping.length > 0 ? stopping : faults;
  return candidates.toSorted((a, b) => losses[b] - losses[a])[0] ?? null;
}

export function isLandingFault(cause: Cause): cause is 'jump-late' | 'jump-not-released' {
  return cause === 'jump-late' || cause === 'jump-not-released';
}
