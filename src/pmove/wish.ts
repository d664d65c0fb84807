import { DEGREES_PER_ANGLE_UNIT, FULL_KEY, limitPitch, signedAngle } from './command';
import type { Command } from './command';
import { addScaled, deflect, f32, normalise, scale, set, vector, type Vector } from './vector';

const RADIANS_PER_DEGREE = f32((f32(Math.PI) * 2) / 360);

const viewForward = vector();
const viewRight = vector();

function radians(angle: number): number {
  return f32(f32(angle * DEGREES_PER_ANGLE_UNIT) * RADIANS_PER_DEGREE);
}

/** Where the keys and the view ask to go, and how fast. */
export class Wish {
  /** A unit vector, or zero when no movement key is down. */
  readonly direction = vector();
  speed = 0;

  constructor(private readonly runSpeed: number) {}

  /** `up` is passed apart because a jump key that cannot fire does not count on the ground. */
  read(command: Command, up: number, floor: Vector | undefined): void {
    const { forward, right } = command;
    if (forward === 0 && right === 0) {
      set(this.direction, 0, 0, 0);
      this.speed = 0;
      return;
    }
    const yaw = radians(signedAngle(command.yaw));
    const sinYaw = f32(Math.sin(yaw));
    const cosYaw = f32(Math.cos(yaw));
    // Pitch cancels out in the normalising, but not before it has touched the last bit.
    const cosPitch = f32(Math.cos(radians(limitPitch(command.pitch))));
    set(viewForward, cosPitch * cosYaw, cosPitch * sinYaw, 0);
    set(viewRight, sinYaw, -cosYaw, 0);
    if (floor) {
      deflect(viewForward, floor);
      deflect(viewRight, floor);
    }
    normalise(viewForward);
    normalise(viewRight);
    scale(this.direction, viewForward, forward);
    addScaled(this.direction, this.direction, viewRight, right);
    this.speed = f32(normalise(this.direction) * this.keyScale(forward, right, up));
  }

  /** Shares the run speed between the three key axes, which is why holding jump weakens steering. */
  private keyScale(forward: number, right: number, up: number): number {
    const strongest = Math.max(Math.abs(forward), Math.abs(right), Math.abs(up));
    const combined = f32(Math.sqrt(forward * forward + right * right + up * up));
    return f32(f32(this.runSpeed * strongest) / f32(FULL_KEY * combined));
  }
}
