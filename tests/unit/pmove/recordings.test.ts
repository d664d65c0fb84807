import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Mover } from '../../../src/pmove/mover';
import { buildWorld } from '../../../src/pmove/world';
import { readRecording } from '../../../tools/recording';
import { hasReference, recordingsIn, REFERENCE } from '../../support/reference';

/** Adding zero turns −0 into 0. */
const exact = (row) => row.map((value) => Math.fround(Number(value)) + 0);

/** The first recorded row that the replay does not give bit for bit, if there is one. */
function firstDifference(file: string) {
  const text = readFileSync(file, 'utf8');
  const { rules, brushes, start, commands } = readRecording(text);
  const { states, velocities } = JSON.parse(text);
  const mover = new Mover(rules, buildWorld(brushes), start);
  const rows = commands.map((command, index) => {
    const { origin, velocity, onGround } = mover.step(command).after;
    const motion = states ? [...origin, ...velocity] : [velocity[0], velocity[1]];
    return exact([index + 1, ...motion, onGround]);
  });
  const recorded = (states ?? velocities).map(exact);
  expect(recorded.length).toBeGreaterThan(0);
  const wanted = recorded.find((row) => row.join() !== rows[row[0] - 1].join());
  return wanted && { wanted, got: rows[wanted[0] - 1] };
}

const fixtures = recordingsIn(join(import.meta.dirname, '../../fixtures/engine'));

test.each(fixtures.map((file) => [basename(file), file]))('%s replays exactly', (_name, file) => {
  expect(firstDifference(file)).toBeUndefined();
});

describe.skipIf(!hasReference)('the full reference data', () => {
  test.each(['engine', 'players'])('all of %s/ replays exactly', (folder) => {
    const files = recordingsIn(join(REFERENCE, folder));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) expect(firstDifference(file), file).toBeUndefined();
  });
});
