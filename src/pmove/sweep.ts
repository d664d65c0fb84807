import { Neighbourhood } from './neighbourhood';
import { CROUCHED, LEG_HEIGHT, STANDING } from './player';
import { addScaled, copy, dot, f32, set, vector, type Vector } from './vector';
import { overlaps, type Bounds, type Solid, type World } from './world';

/** A sweep stops this far short of the plane that it hits. */
const GAP = 0.125;
const NO_NORMAL = vector();
const STANDING_CENTRE = (STANDING.top - LEG_HEIGHT) / 2;
const CROUCHED_CENTRE = (CROUCHED.top - LEG_HEIGHT) / 2;

const path: Bounds = { min: vector(), max: vector() };
const centreStart = vector();
const centreTarget = vector();
const travel = vector();

/** Moves the player's box through the world. The fields hold the result of the latest sweep. */
export class Sweep {
  /** How much of the way was free, from 0 to 1. */
  fraction = 1;
  readonly end = vector();
  /** Of the plane that was hit, else zero. It belongs to the world: read it, never write it. */
  normal = NO_NORMAL;
  slick = false;
  /** The box was inside one brush for the whole way. */
  stuck = false;

  private readonly nearby: Neighbourhood;

  constructor(world: World) {
    this.nearby = Neighbourhood.in(world);
  }

  between(start: Vector, target: Vector, crouched: boolean): void {
    this.fraction = 1;
    this.normal = NO_NORMAL;
    this.slick = false;
    this.stuck = false;

    for (let axis = 0; axis < 3; axis++) {
      const from = start[axis]!;
      const to = target[axis]!;
      path.min[axis] = from < to ? from : to;
      path.max[axis] = from < to ? to : from;
    }
    const { nearby } = this;
    nearby.cover(path);
    for (let index = 0; index < nearby.count && this.fraction > 0; index++) {
      const solid = nearby.solids[index]!;
      if (overlaps(solid, path)) this.clip(solid, start, target, crouched);
    }

    if (this.fraction === 1) copy(this.end, target);
    else this.stopShort(start, target);
  }

  /** `rise` is negative for a sweep downward. */
  vertically(start: Vector, rise: number, crouched: boolean): void {
    set(travel, start[0], start[1], start[2] + rise);
    this.between(start, travel, crouched);
  }

  private stopShort(start: Vector, target: Vector): void {
    addScaled(travel, target, start, -1);
    addScaled(this.end, start, travel, this.fraction);
  }

  private clip(solid: Solid, start: Vector, target: Vector, crouched: boolean): void {
    const centre = crouched ? CROUCHED_CENTRE : STANDING_CENTRE;
    set(centreStart, start[0], start[1], start[2] + centre);
    set(centreTarget, target[0], target[1], target[2] + centre);

    let enter = -1;
    let leave = 1;
    let entryNormal = NO_NORMAL;
    let startsOutside = false;
    let endsOutside = false;
    const { faces } = solid;
    for (let index = 0; index < faces.length; index++) {
      const face = faces[index]!;
      const dist = crouched ? face.crouchedDist : face.standingDist;
      const before = f32(dot(centreStart, face.normal) - dist);
      const after = f32(dot(centreTarget, face.normal) - dist);
      if (before <= 0 && after <= 0) continue;
      if (before > 0 && (after >= GAP || after >= before)) return;
      if (before > 0) startsOutside = true;
      if (after > 0) endsOutside = true;

      // The engine takes these two numerators and divisions in double precision.
      const closing = f32(before - after);
      if (before > after) {
        const crossing = Math.max(0, f32((before - GAP) / closing));
        if (crossing > enter) {
          enter = crossing;
          entryNormal = face.normal;
        }
      } else {
        leave = Math.min(leave, f32((before + GAP) / closing));
      }
    }

    if (!startsOutside) {
      if (endsOutside) return;
      this.stuck = true;
      this.fraction = 0;
    } else if (enter > -1 && enter < leave && enter < this.fraction) {
      this.fraction = enter;
      this.normal = entryNormal;
      this.slick = solid.slick;
    }
  }
}
