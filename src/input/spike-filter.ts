/** No hand gets a mouse from rest to this many counts in one report, or back to rest from it. */
const SPIKE_COUNTS = 100;
/** A spike is at least this many times the size of the reports on either side. */
const SPIKE_RATIO = 8;
/** Reports this close together are neighbours in one movement. */
const NEIGHBOUR_MS = 10;
/** A browser moves the pointer as it takes the lock, and may report that as movement. */
const LOCKING_MS = 150;

export type MoveListener = (x: number, y: number, time: number) => void;

/**
 * Drops the false jumps that browsers report without raw input. Size alone never decides, since a
 * flick is as large: a spike stands alone among small reports, where a flick builds up and dies down.
 * That is known only from the next report, so a suspect is passed on at once and taken back if it was
 * one. Real movement is never delayed.
 */
export class SpikeFilter {
  private hasMoved = false;
  private lastSize = 0;
  private lastTime = -Infinity;
  private suspect: readonly [x: number, y: number] | undefined = undefined;

  constructor(
    private readonly lockedAt: number,
    private readonly isRaw: boolean,
    private readonly onMove: MoveListener,
  ) {}

  sample(x: number, y: number, time: number): void {
    const size = Math.abs(x) + Math.abs(y);
    if (size === 0) return;
    const isFirst = !this.hasMoved;
    const isLarge = size > SPIKE_COUNTS;
    this.hasMoved = true;
    if (isFirst && isLarge && time - this.lockedAt < LOCKING_MS) return;

    const isNeighbour = time - this.lastTime <= NEIGHBOUR_MS;
    if (this.suspect && isNeighbour && size * SPIKE_RATIO < this.lastSize) {
      this.onMove(-this.suspect[0], -this.suspect[1], this.lastTime);
    }
    const isSudden = !this.isRaw && isNeighbour && size > this.lastSize * SPIKE_RATIO;
    this.suspect = isLarge && (isFirst || isSudden) ? [x, y] : undefined;
    this.lastSize = size;
    this.lastTime = time;
    this.onMove(x, y, time);
  }
}
