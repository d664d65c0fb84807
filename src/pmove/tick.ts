import type { Command } from './command';
import { PlayerState } from './player';
import type { Surface } from './rules';
import { vector } from './vector';

/** One tick as an observer sees it. A mover reuses its one `Tick`, so copy what you keep. */
export class Tick {
  readonly before = new PlayerState();
  readonly after = new PlayerState();
  command: Command = { forward: 0, right: 0, up: 0, yaw: 0, pitch: 0 };
  /** Where the tick's push was made. A take-off counts as air. */
  surface: Surface = 'air';
  jumped = false;
  /** The velocity after friction and the push, before any collision. */
  readonly pushedVelocity = vector();
  /** The velocity after collisions, before snapping. */
  readonly unsnappedVelocity = vector();
}
