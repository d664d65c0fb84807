/** A beat is the stretch between two air-changes. Angles are in degrees. */
import { optimalAngle, turnPerTick } from './gain';
import type { Push } from './push';

const DIAGONAL_KEYS = 45;
const STRAFE_KEY = 90;

/** θ or ε: the view with forward + strafe, for a push at δ from the velocity or α from the lane. */
export function diagonalView(pushAngle: number): number {
  return pushAngle - DIAGONAL_KEYS;
}

/** λ or κ: the view with a strafe key alone. It lies on the other side from the push. */
export function strafeView(pushAngle: number): number {
  return STRAFE_KEY - pushAngle;
}

/** α: the push against the lane at an air-change, after a beat that turned the velocity by φ. */
export function turnAroundPush(speed: number, push: Push, phi: number): number {
  return optimalAngle(speed, push) + phi / 2;
}

export interface BeatAngles {
  readonly phi: number;
  readonly alpha: number;
  readonly epsilon: number;
  readonly kappa: number;
}

/** The angles of a beat of `ticks` ticks, with the turn per tick taken at `speed` throughout. */
export function beatAngles(speed: number, push: Push, ticks: number): BeatAngles {
  const phi = ticks * turnPerTick(speed, push);
  const alpha = turnAroundPush(speed, push, phi);
  return { phi, alpha, epsilon: diagonalView(alpha), kappa: strafeView(alpha) };
}
