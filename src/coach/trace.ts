const INITIAL_TICKS = 1024;

const column = (): Float64Array => new Float64Array(INITIAL_TICKS);

/**
 * What the coach made of every tick so far, a column for each quantity, so that a long run costs no
 * objects. Speeds are horizontal, in ups, and angles are in degrees. For each tick:
 * speed + ideal − loss − jumpLoss − keysLoss − collision + rounding = the next tick's speed.
 */
export class Trace {
  length = 0;
  endSpeed = 0;
  topSpeed = 0;

  /** At the start of the tick. */
  speed = column();
  x = column();
  y = column();
  velocityX = column();
  velocityY = column();

  ideal = column();
  /** What the angle, or being on the ground, cost, and the index of its cause. */
  loss = column();
  cause = column();
  /** What a smaller wish speed cost because jump was down, and whether that was early or held. */
  jumpLoss = column();
  jumpCause = column();
  /** What a smaller wish speed cost because of crouch, a half-pressed key or CPM's strafe push. */
  keysLoss = column();
  collision = column();
  rounding = column();

  /** See FLAGS. */
  flags = column();
  /** The side last pushed toward, or 0 before there was one. */
  side = column();
  lane = column();
  /** The view, against the lane. */
  yaw = column();
  keyAngle = column();
  /** δopt. */
  optimal = column();
  /** How much wider than δopt the push was, on `side`. Negative is narrow. */
  error = column();
  wishSpeed = column();
  pushAmount = column();

  /** Makes room for one more tick and returns its index. */
  append(): number {
    if (this.length === this.speed.length) this.reserve(this.length * 2);
    return this.length++;
  }

  has(index: number, flag: number): boolean {
    return (this.flags[index]! & flag) !== 0;
  }

  speedAfter(index: number): number {
    return index + 1 < this.length ? this.speed[index + 1]! : this.endSpeed;
  }

  /** What the push alone gained, before collisions and rounding. */
  gain(index: number): number {
    return this.ideal[index]! - this.loss[index]! - this.jumpLoss[index]! - this.keysLoss[index]!;
  }

  /** Makes room for a run of known length in one go. */
  reserve(ticks: number): void {
    if (ticks <= this.speed.length) return;
    for (const [name, values] of Object.entries(this)) {
      if (!(values instanceof Float64Array)) continue;
      const larger = new Float64Array(ticks);
      larger.set(values);
      Object.assign(this, { [name]: larger });
    }
  }
}

export const FLAGS = {
  air: 1,
  friction: 2,
  /** Some movement key was down. */
  keyed: 4,
  strafeKey: 8,
  /** The push did nothing: there was no key, or it pointed into the dead zone. */
  idle: 16,
  crouchKey: 32,
  /** One of CPM's two ways of turning, which give up speed on purpose. */
  cpmTurn: 64,
} as const;
