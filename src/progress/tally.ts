import { byCause, type ByCause } from '../coach/causes';
import type { Gains } from '../coach/ledger';
import type { Result } from '../drills/result';
import { addSamples, NO_SAMPLE, ratio, sampleOf, type Sample } from './sample';

/** The sums over some runs from which averages, trends, ratings and the plan are worked out. */
export interface Tally {
  readonly runs: number;
  /** The highest of the runs' top speeds. */
  readonly fastest: number;
  readonly topSpeed: Sample;
  readonly efficiency: Sample;
  readonly cleanRate: Sample;
  readonly takeOffSpeed: Sample;
  readonly air: Gains;
  readonly left: Gains;
  readonly right: Gains;
  readonly losses: ByCause;
  readonly prices: ByCause;
}

export const EMPTY_TALLY: Tally = {
  runs: 0,
  fastest: 0,
  topSpeed: NO_SAMPLE,
  efficiency: NO_SAMPLE,
  cleanRate: NO_SAMPLE,
  takeOffSpeed: NO_SAMPLE,
  air: { gained: 0, ideal: 0 },
  left: { gained: 0, ideal: 0 },
  right: { gained: 0, ideal: 0 },
  losses: byCause(() => 0),
  prices: byCause(() => 0),
};

/** Strafing gains nothing under the strict cap, and a run without a jump shows no strafing. */
export function showsSkill({ assisted, drill, hops }: Result): boolean {
  return !assisted && drill !== 'free-run-strict' && hops > 0;
}

/** These drills do not ask for full strafing, so their ledgers would blame the player unfairly. */
export function isJudgedOnStrafing(drill: string): boolean {
  return !['landing-window', 'aim', 'pads-easy', 'pads-medium', 'pads-hard'].includes(drill);
}

/** Null where there was next to nothing to gain. */
export function efficiencyOf({ gained, ideal }: Gains): number | null {
  return ideal >= 1 ? gained / ideal : null;
}

export function tallyOf(run: Result): Tally {
  const efficiency = efficiencyOf(run.air);
  return {
    runs: 1,
    fastest: run.topSpeed,
    topSpeed: sampleOf(run.topSpeed),
    // A run that braked hard in one short hop must not outweigh a day of good ones.
    efficiency: sampleOf(efficiency === null ? null : Math.max(0, efficiency)),
    cleanRate: sampleOf(ratio(run.cleanLandings, run.landings)),
    takeOffSpeed: sampleOf(run.takeOffSpeed),
    air: run.air,
    left: run.left,
    right: run.right,
    losses: run.losses,
    prices: run.prices,
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    runs: a.runs + b.runs,
    fastest: Math.max(a.fastest, b.fastest),
    topSpeed: addSamples(a.topSpeed, b.topSpeed),
    efficiency: addSamples(a.efficiency, b.efficiency),
    cleanRate: addSamples(a.cleanRate, b.cleanRate),
    takeOffSpeed: addSamples(a.takeOffSpeed, b.takeOffSpeed),
    air: addGains(a.air, b.air),
    left: addGains(a.left, b.left),
    right: addGains(a.right, b.right),
    losses: byCause((cause) => a.losses[cause] + b.losses[cause]),
    prices: byCause((cause) => a.prices[cause] + b.prices[cause]),
  };
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  return tallies.reduce(addTallies, EMPTY_TALLY);
}

function addGains(a: Gains, b: Gains): Gains {
  return { gained: a.gained + b.gained, ideal: a.ideal + b.ideal };
}
