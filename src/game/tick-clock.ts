import { clamp } from '../theory/degrees';

/** Time lost to a longer stall than this is dropped, since the player could not have played it. */
const LONGEST_CATCH_UP_MS = 200;

/** Fixed ticks on the page's clock, whatever the screen's refresh rate. */
export class TickClock {
  /** When the latest tick ended. */
  tickEnd = 0;
  /** How far the present lies between that and the end of the next, from 0 to 1. */
  blend = 1;

  /** `tickMs` is in real time, so a replay in slow motion has longer ticks. */
  constructor(public tickMs: number) {}

  /** Also resumes: the time since the last tick is not made up for. */
  start(now: number): void {
    this.tickEnd = now;
  }

  /** Moves on by one tick if one has ended by `now`. Call until it returns false. */
  takeTick(now: number): boolean {
    if (now - this.tickEnd > LONGEST_CATCH_UP_MS + this.tickMs) this.tickEnd = now - this.tickMs;
    const isDue = this.tickEnd + this.tickMs <= now;
    if (isDue) this.tickEnd += this.tickMs;
    else this.blend = clamp((now - this.tickEnd) / this.tickMs, 0, 1);
    return isDue;
  }
}
