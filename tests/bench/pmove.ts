import { readFileSync } from 'node:fs';
import { Mover } from '../../src/pmove/mover';
import { buildWorld } from '../../src/pmove/world';
import { readRecording } from '../../tools/recording';
import { moved } from '../support/pmove';

const ROUNDS = 30;
const ARENA_WIDTH = 2176;

function load(name: string) {
  const file = new URL(`../fixtures/engine/${name}.json`, import.meta.url);
  return readRecording(readFileSync(file, 'utf8'));
}

/** 10 × 10 arenas, wall to wall. The player's ticks are the same as in the one alone. */
function tiled(arena) {
  const offsets = Array.from({ length: 10 }, (_, index) => (index - 5) * ARENA_WIDTH);
  const brushes = offsets.flatMap((x) =>
    offsets.flatMap((y) => arena.brushes.map((brush) => moved(brush, [x, y, 0]))),
  );
  return { ...arena, brushes };
}

function replay({ rules, start, commands }, world) {
  const mover = new Mover(rules, world, start);
  for (let index = 0; index < commands.length; index++) mover.step(commands[index]);
}

function microsecondsPerTick(recording, world) {
  const began = performance.now();
  replay(recording, world);
  return ((performance.now() - began) * 1000) / recording.commands.length;
}

export function measurePmove(): Record<string, number> {
  const arena = load('12-arena-8ms');
  const cases = [load('03-strafe'), arena, tiled(arena)].map((recording) => ({
    recording,
    world: buildWorld(recording.brushes),
    best: Infinity,
  }));
  // The cases take turns, so that a busy moment on the machine does not skew the ratio.
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of cases) {
      each.best = Math.min(each.best, microsecondsPerTick(each.recording, each.world));
    }
  }
  const [flat, small, large] = cases.map(({ best }) => best);
  return { 'pmove-flat-us': flat, 'pmove-arena-us': small, 'pmove-large-ratio': large / small };
}
