import { FULL_KEY } from '../pmove/command';
import { Mover } from '../pmove/mover';
import { LEG_HEIGHT } from '../pmove/player';
import type { Rules } from '../pmove/rules';
import { horizontalLength } from '../pmove/vector';
import { buildWorld } from '../pmove/world';

/** The ticks shown, counted from the one that touches down. */
export const FIRST_TICK = -3;
export const LAST_TICK = 8;

const RESTING_HEIGHT = LEG_HEIGHT + 0.125;
const FLOOR = buildWorld([{ min: [-1e5, -1e5, -64], max: [1e5, 1e5, 0] }]);

export interface LandingStep {
  readonly phase: 'falling' | 'touchdown' | 'friction' | 'jump' | 'rising';
  readonly height: number;
  readonly speed: number;
}

/** The end of a real hop with no movement keys, and a jump that comes `lateTicks` after the window. */
export function landingSteps(rules: Rules, speed: number, lateTicks: number): LandingStep[] {
  const mover = new Mover(rules, FLOOR, {
    origin: [0, 0, RESTING_HEIGHT],
    velocity: [speed, 0, 0],
  });
  const { player } = mover;
  const steps: LandingStep[] = [];

  function step(isJumpDown: boolean): void {
    const up = isJumpDown ? FULL_KEY : 0;
    const { jumped, surface } = mover.step({ forward: 0, right: 0, up, yaw: 0, pitch: 0 });
    let phase: LandingStep['phase'] = player.velocity[2] > 0 ? 'rising' : 'falling';
    if (jumped) phase = 'jump';
    else if (surface !== 'air') phase = 'friction';
    else if (player.onGround) phase = 'touchdown';
    const height = player.origin[2] - RESTING_HEIGHT;
    steps.push({ phase, height, speed: horizontalLength(player.velocity) });
  }

  step(true);
  while (!player.onGround) step(false);
  for (let tick = 1; tick <= LAST_TICK; tick++) step(tick > lateTicks);
  return steps.slice(FIRST_TICK - LAST_TICK - 1);
}
