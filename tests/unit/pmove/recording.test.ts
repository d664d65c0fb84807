import { expect, test } from 'vitest';
import { QUAKE_3 } from '../../../src/pmove/rules';
import { readRecording } from '../../../tools/recording';

const rules = { msec: 8, speed: 320, gravity: 800, snap: true };
const valid = {
  rules,
  brushes: [{ min: [-9, -9, -9], max: [9, 9, 0] }],
  start: { origin: [0.1, 0, 24.125], velocity: [0, 0, 0] },
  commands: [[127, -127, 0, 5461, 0]],
};
const read = (changes) => readRecording(JSON.stringify({ ...valid, ...changes }));

test('reads a recording as float32, with defaults and without its results', () => {
  expect(read({ states: 'anything', expect: 1 })).toEqual({
    rules: QUAKE_3,
    brushes: valid.brushes,
    heading: 0,
    start: { origin: [Math.fround(0.1), 0, 24.125], velocity: [0, 0, 0] },
    commands: [{ forward: 127, right: -127, up: 0, yaw: 5461, pitch: 0 }],
  });
});

test('reads other rules', () => {
  const other = { msec: 200, physics: 'cpm' };
  expect(read({ rules: { ...rules, ...other, snap: false } }).rules).toEqual({
    ...QUAKE_3,
    ...other,
    snap: 'never',
  });
});

test('takes a byte order mark', () => {
  expect(readRecording(`\uFEFF${JSON.stringify(valid)}\r\n`)).toEqual(read({}));
});

test.each([
  ['start is missing', { start: undefined }],
  ['rules must be an object', { rules: 8 }],
  ['rules.msec must be a whole number from 1 to 200', { rules: { ...rules, msec: 0 } }],
  ['rules.physics must be vq3 or cpm', { rules: { ...rules, physics: 'quake' } }],
  ['brushes.0.max.2 must be a number', { brushes: [{ min: [0, 0, 0], max: [1, 1] }] }],
  ['commands.0.1 must be a whole number from -127 to 127', { commands: [[0, 128, 0, 0, 0]] }],
  ['brushes must be a list of at most 100000', { brushes: Array(100_001).fill(0) }],
])('refuses with "%s"', (message, changes) => {
  expect(() => read(changes)).toThrow(message);
});

test('refuses what is not JSON', () => {
  expect(() => readRecording('{"rules":')).toThrow('The recording is not JSON');
});
