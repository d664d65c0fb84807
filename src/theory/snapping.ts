/**
 * The speed after a push of (pushX, pushY) and snapping. A snapped velocity is whole already, so it
 * is the push that gets rounded, and the gain jumps with its direction in the world.
 */
export function snappedSpeed(x: number, y: number, pushX: number, pushY: number): number {
  const snappedX = x + Math.round(pushX);
  const snappedY = y + Math.round(pushY);
  return Math.sqrt(snappedX * snappedX + snappedY * snappedY);
}
