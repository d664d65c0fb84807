import { isLandingDecided, pressOffsetMs, type Hop } from '../coach/hops';
import type { Tolerance } from '../coach/strictness';
import { clamp } from '../theory/degrees';
import type { Pen } from './pen';

const Y = 100;
/** The bar runs from this early to this late, with the landing window under the crosshair. */
const RANGE_MS = { early: -300, late: 150 };
const UNITS_PER_MS = 0.4;
const MARKS = 6;

function xOf(offsetMs: number): number {
  return clamp(offsetMs, RANGE_MS.early, RANGE_MS.late) * UNITS_PER_MS;
}

export function describeTiming(offsetMs: number): string {
  if (offsetMs === 0) return 'on the tick';
  return `${Math.abs(offsetMs)} ms ${offsetMs < 0 ? 'before' : 'late'}`;
}

/** The last few presses against the landing window, the newest brightest. */
export function drawJumpTiming(pen: Pen, hops: readonly Hop[], tolerance: Tolerance): void {
  const early = xOf(-tolerance.jumpDownMs);
  pen.bar(xOf(RANGE_MS.early), early, Y, 2, 'warm', 0.6);
  pen.bar(early, 0, Y, 5, 'accent', 0.55);
  pen.bar(0, xOf(RANGE_MS.late), Y, 2, 'alert', 0.6);

  const recent = hops.slice(-MARKS - 1).filter(isLandingDecided);
  recent.forEach((hop, index) => {
    const age = recent.length - 1 - index;
    pen.tick(xOf(pressOffsetMs(hop)), Y, age === 0 ? 16 : 10, 'text', age === 0 ? 1 : 0.5 / age);
  });
  const last = recent.at(-1);
  if (!last) return;
  const offsetMs = pressOffsetMs(last);
  const words = offsetMs > RANGE_MS.late && !last.isLinked ? 'no jump' : describeTiming(offsetMs);
  pen.text(words, 0, Y + 20, 'small', offsetMs > 0 ? 'alert' : 'text-quiet');
}
