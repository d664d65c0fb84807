import { FULL_KEY, isJumpDown, type Keys } from '../pmove/command';
import { ACCELERATION, CPM, CROUCH_SPEED_SHARE, isCpmStrafe, type Rules } from '../pmove/rules';
import { headingOf } from './degrees';

export type Medium = keyof (typeof ACCELERATION)['vq3'];

/** What one tick's acceleration can do. */
export interface Push {
  /** s: the push stops adding once the velocity along it reaches this. */
  wishSpeed: number;
  /** a: the most that it adds in one tick. */
  amount: number;
}

/** The push with movement keys fully down and nothing else. */
export function fullPush(rules: Rules, medium: Medium = 'air'): Push {
  const acceleration = ACCELERATION[rules.physics][medium];
  return { wishSpeed: rules.speed, amount: (acceleration * rules.speed * rules.msec) / 1000 };
}

/** `fullPush` at δ from the velocity: in CPM's air, a push that points backward is stronger. */
export function fullPushAt(rules: Rules, medium: Medium, angle: number): Push {
  const push = fullPush(rules, medium);
  const isBraking = rules.physics === 'cpm' && medium === 'air' && Math.abs(angle) > 90;
  if (isBraking) push.amount *= CPM.brakingAcceleration / ACCELERATION.cpm.air;
  return push;
}

/** The push that these keys really give. Pass `out` to reuse an object on a hot path. */
export function pushOfKeys(
  rules: Rules,
  medium: Medium,
  keys: Keys,
  out: Push = { wishSpeed: 0, amount: 0 },
): Push {
  const { forward, right } = keys;
  // A jump key that is down on a floor is one that cannot fire, and then it does not count.
  const up = (medium === 'ground' || medium === 'slick') && isJumpDown(keys) ? 0 : keys.up;
  const level = forward * forward + right * right;
  const strongest = Math.max(Math.abs(forward), Math.abs(right), Math.abs(up)) / FULL_KEY;
  let wishSpeed = level === 0 ? 0 : rules.speed * strongest * Math.sqrt(level / (level + up * up));
  let acceleration: number = ACCELERATION[rules.physics][medium];
  if (medium === 'air' && isCpmStrafe(rules, forward, right)) {
    wishSpeed = Math.min(wishSpeed, CPM.strafeWishSpeed);
    acceleration = CPM.strafeAcceleration;
  } else if (medium !== 'air' && up < 0) {
    wishSpeed = Math.min(wishSpeed, rules.speed * CROUCH_SPEED_SHARE);
  }
  out.wishSpeed = wishSpeed;
  out.amount = (acceleration * wishSpeed * rules.msec) / 1000;
  return out;
}

/** How far to the left of the view the keys push: 45° for forward + left, −90° for right alone. */
export function keyAngle(forward: number, right: number): number {
  return headingOf(forward, -right);
}
