import { vec3 } from 'gl-matrix';
import { planesOf, type Brush, type Plane } from '../pmove/world';

/** What a face is made of. The fragment shader branches on these numbers. */
export const MATERIAL = { solid: 0, slick: 1, marker: 2, accent: 3, sky: 4 } as const;
export type Material = (typeof MATERIAL)[keyof typeof MATERIAL];

/** Triangles. Each vertex is its position, normal, distance from the face's rim, and material. */
export type Mesh = number[];
export const VERTEX_SIZE = 8;

type Point = [number, number, number];

const ON_PLANE = 0.01;

export function meshOf(parts: readonly (readonly [Brush, Material])[]): Mesh {
  const mesh: Mesh = [];
  for (const [brush, material] of parts) {
    const planes = planesOf(brush);
    for (const plane of planes) {
      const rim = planes.reduce(clip, coveringSquare(plane, brush));
      // The sky is a box around the eye, and so is seen from inside.
      if (material === MATERIAL.sky) rim.reverse();
      if (rim.length >= 3) addFace(mesh, rim, plane, material);
    }
  }
  return mesh;
}

export function addCopy(mesh: Mesh, original: Mesh, offset: Plane['normal']): void {
  original.forEach((value, index) => mesh.push(value + (offset[index % VERTEX_SIZE] ?? 0)));
}

const point = (): Point => [0, 0, 0];

function heightAbove(at: vec3 | Plane['normal'], { normal, dist }: Plane): number {
  return vec3.dot(at, normal) - dist;
}

/** A square in the plane that is larger than the brush, anticlockwise as seen from outside. */
function coveringSquare(plane: Plane, { min, max }: Brush): Point[] {
  const { normal } = plane;
  const centre = vec3.lerp(point(), min, max, 0.5);
  vec3.scaleAndAdd(centre, centre, normal, -heightAbove(centre, plane));
  const across = vec3.cross(point(), normal, Math.abs(normal[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]);
  vec3.normalize(across, across);
  const along = vec3.cross(point(), normal, across);
  const size = vec3.distance(min, max);
  return [size, -size].flatMap((reach) =>
    [across, along].map((axis) => vec3.scaleAndAdd(point(), centre, axis, reach) as Point),
  );
}

/** The part of a convex polygon that is not outside a plane. */
function clip(polygon: Point[], plane: Plane): Point[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length]!;
    const before = heightAbove(from, plane);
    const after = heightAbove(to, plane);
    const kept = before <= ON_PLANE ? [from] : [];
    const crosses = Math.min(before, after) < -ON_PLANE && Math.max(before, after) > ON_PLANE;
    return crosses
      ? [...kept, vec3.lerp(point(), from, to, before / (before - after)) as Point]
      : kept;
  });
}

/** A fan around the middle gives each triangle one side on the rim, so the shader can outline it. */
function addFace(mesh: Mesh, rim: Point[], { normal }: Plane, material: Material): void {
  const middle = point();
  for (const corner of rim) vec3.scaleAndAdd(middle, middle, corner, 1 / rim.length);
  rim.forEach((from, index) => {
    const to = rim[(index + 1) % rim.length]!;
    const side = vec3.normalize(point(), vec3.subtract(point(), to, from));
    const inset = vec3.length(vec3.cross(point(), side, vec3.subtract(point(), middle, from)));
    mesh.push(...from, ...normal, 0, material);
    mesh.push(...to, ...normal, 0, material);
    mesh.push(...middle, ...normal, inset, material);
  });
}
