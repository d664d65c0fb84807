import { FULL_KEY } from '../pmove/command';

/** One action's key over time. Several inputs may be bound to it, and it is down while any is. */
export class Button {
  /** It went down during the tick under way. */
  wasPressed = false;

  private readonly holders = new Set<string>();
  /** Times are in milliseconds from the start of the tick under way. */
  private downSince = 0;
  private heldMs = 0;

  get isDown(): boolean {
    return this.holders.size > 0;
  }

  press(input: string, time: number): void {
    if (!this.isDown) {
      this.downSince = time;
      this.wasPressed = true;
    }
    this.holders.add(input);
  }

  release(input: string, time: number): void {
    if (this.holders.delete(input) && !this.isDown) this.heldMs += time - this.downSince;
  }

  /** As in Quake, a key that was down for part of a tick gives that part of a full key. */
  endTick(msec: number): number {
    const heldMs = this.heldMs + (this.isDown ? msec - this.downSince : 0);
    this.downSince = 0;
    this.heldMs = 0;
    this.wasPressed = false;
    return Math.trunc((FULL_KEY * heldMs) / msec);
  }
}
