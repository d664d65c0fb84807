import { CROUCHED, HALF_WIDTH, LEG_HEIGHT, STANDING } from './player';
import { dot, f32, vector, type Triple, type Vector } from './vector';

/** A point p is outside the plane when p · normal > dist. */
export interface Plane {
  readonly normal: Triple;
  readonly dist: number;
}

/** A convex solid: a box, optionally cut by further planes. */
export interface Brush {
  readonly min: Triple;
  readonly max: Triple;
  readonly planes?: readonly Plane[];
  readonly slick?: boolean;
}

export interface Bounds {
  readonly min: Vector;
  readonly max: Vector;
}

/** A plane pushed out by half the player's box, so that the box can be swept as its centre point. */
interface Face {
  readonly normal: Vector;
  readonly standingDist: number;
  readonly crouchedDist: number;
}

/** A brush prepared for sweeping. Its bounds hold every origin at which a player could touch it. */
export interface Solid extends Bounds {
  readonly faces: readonly Face[];
  readonly slick: boolean;
}

export type World = readonly Solid[];

// Twice the gap that a sweep keeps from a plane, which leaves room for rounding in the bounds.
const REACH = 0.25;

/** A brush's planes in the engine's order, which decides ties: the six axial ones, then the rest. */
export function planesOf({ min, max, planes = [] }: Brush): Plane[] {
  return [
    { normal: [-1, 0, 0], dist: -min[0] },
    { normal: [1, 0, 0], dist: max[0] },
    { normal: [0, -1, 0], dist: -min[1] },
    { normal: [0, 1, 0], dist: max[1] },
    { normal: [0, 0, -1], dist: -min[2] },
    { normal: [0, 0, 1], dist: max[2] },
    ...planes,
  ];
}

export function buildWorld(brushes: readonly Brush[]): World {
  const side = HALF_WIDTH + REACH;
  return brushes.map((brush) => {
    const { min, max } = brush;
    return {
      min: vector(min[0] - side, min[1] - side, min[2] - STANDING.top - REACH),
      max: vector(max[0] + side, max[1] + side, max[2] + LEG_HEIGHT + REACH),
      faces: planesOf(brush).map(buildFace),
      slick: brush.slick ?? false,
    };
  });
}

function buildFace(plane: Plane): Face {
  const normal = vector(...plane.normal);
  const toward = (axis: 0 | 1 | 2, half: number): number => (normal[axis] < 0 ? half : -half);
  const pushedOut = (top: number): number => {
    const halfHeight = (top + LEG_HEIGHT) / 2;
    const corner = vector(toward(0, HALF_WIDTH), toward(1, HALF_WIDTH), toward(2, halfHeight));
    return f32(f32(plane.dist) - dot(corner, normal));
  };
  return { normal, standingDist: pushedOut(STANDING.top), crouchedDist: pushedOut(CROUCHED.top) };
}

export function overlaps(a: Bounds, b: Bounds): boolean {
  return (
    a.min[2] <= b.max[2] &&
    a.max[2] >= b.min[2] &&
    a.min[0] <= b.max[0] &&
    a.max[0] >= b.min[0] &&
    a.min[1] <= b.max[1] &&
    a.max[1] >= b.min[1]
  );
}
