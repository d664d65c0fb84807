import { cos, sin } from './degrees';
import type { Push } from './push';

/** What one tick adds under the strict cap, along the velocity and across it toward the push. */
export function strictPush(speed: number, angle: number, push: Push): [number, number] {
  const along = push.wishSpeed * cos(angle) - speed;
  const across = push.wishSpeed * sin(angle);
  const distance = Math.hypot(along, across);
  const share = distance > push.amount ? push.amount / distance : 1;
  return [along * share, across * share];
}
