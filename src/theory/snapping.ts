import { acos, cos, sin } from './degrees';

/** A range of push directions in the world, in degrees, over which snapping gives the same push. */
export interface SnapZone {
  readonly from: number;
  readonly to: number;
  /** The push after rounding. */
  readonly x: number;
  readonly y: number;
}

/**
 * A snapped velocity is whole already, so it is the push that gets rounded, and that changes wherever
 * one of its components passes a half. The zones cover one turn, in order.
 */
export function snapZones(amount: number): SnapZone[] {
  const edges: number[] = [];
  for (let half = 0.5; half < amount; half++) {
    const angle = acos(half / amount);
    for (const axis of [0, 90, 180, 270])
      edges.push((axis + angle) % 360, (axis + 360 - angle) % 360);
  }
  edges.sort((a, b) => a - b);
  return edges.map((from, index) => {
    const to = edges[index + 1] ?? edges[0]! + 360;
    const middle = (from + to) / 2;
    return { from, to, x: Math.round(amount * cos(middle)), y: Math.round(amount * sin(middle)) };
  });
}
