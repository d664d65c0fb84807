import { FRICTION, STOP_SPEED, type Rules } from '../pmove/rules';
import { fullPush } from './push';

/** Friction comes before the push, so ground angles are taken at this speed. */
export function speedAfterFriction(speed: number, rules: Rules): number {
  return Math.max(0, speed - (Math.max(speed, STOP_SPEED) * FRICTION * rules.msec) / 1000);
}

/** The speed at which the best ground push only just makes up for friction: 410 ups in Quake 3. */
export function groundSpeedLimit(rules: Rules): number {
  if (rules.strictCap) return rules.speed;
  const { wishSpeed, amount } = fullPush(rules, 'ground');
  const kept = speedAfterFriction(STOP_SPEED, rules) / STOP_SPEED;
  return Math.sqrt((amount * (2 * wishSpeed - amount)) / (1 - kept * kept));
}
