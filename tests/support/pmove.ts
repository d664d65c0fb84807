import type { Command } from '../../src/pmove/command';
import { Mover } from '../../src/pmove/mover';
import { QUAKE_3 } from '../../src/pmove/rules';
import { buildWorld, type Brush } from '../../src/pmove/world';

/** The height of the origin of a player who rests on FLOOR. */
export const RESTING = 24.125;
export const FLOOR: Brush = { min: [-1e5, -1e5, -64], max: [1e5, 1e5, 0] };

function command(changes: Partial<Command> = {}): Command {
  return { forward: 0, right: 0, up: 0, yaw: 0, pitch: 0, ...changes };
}

/** A Quake 3 player standing on FLOOR, but for the changes. */
export function moverWith({
  rules = {},
  brushes = [FLOOR],
  origin = [0, 0, RESTING],
  velocity = [0, 0, 0],
} = {}) {
  return new Mover({ ...QUAKE_3, ...rules }, buildWorld(brushes), { origin, velocity });
}

/** Gives the same input for some ticks, and returns the player. */
export function hold(mover: Mover, input: Partial<Command> = {}, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) mover.step(command(input));
  return mover.player;
}

export function moved(brush: Brush, offset: number[]) {
  const shift = (point) => point.map((value, axis) => value + offset[axis]);
  const planes = brush.planes?.map(({ normal, dist }) => ({
    normal,
    dist: normal.reduce((sum, part, axis) => sum + part * offset[axis], dist),
  }));
  return { ...brush, min: shift(brush.min), max: shift(brush.max), planes };
}
