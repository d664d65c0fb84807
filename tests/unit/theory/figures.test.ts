import { expect, test } from 'vitest';
import { QUAKE_3 } from '../../../src/pmove/rules';
import { beatAngles } from '../../../src/theory/beat';
import { bestGain, bestSpeed, maxAngle, minAngle, optimalAngle } from '../../../src/theory/gain';
import { groundSpeedLimit, speedAfterFriction } from '../../../src/theory/ground';
import { hopTicks } from '../../../src/theory/hop';
import { fullPush, keyAngle, pushOfKeys } from '../../../src/theory/push';

const push = fullPush(QUAKE_3);

test.each([
  [600, 57.769, 58.058, 90.122, 1.3583, 18.21, 22.16, 22.84],
  [800, 66.422, 66.622, 90.092, 1.0193, 14.79, 29.02, 15.98],
  [1000, 71.337, 71.492, 90.073, 0.8156, 12.23, 32.61, 12.39],
  [1500, 77.682, 77.782, 90.049, 0.5439, 8.41, 36.99, 8.01],
])('the angles at %i ups', (speed, min, optimal, max, gain, phi, epsilon, kappa) => {
  expect(minAngle(speed, push)).toBeCloseTo(min, 3);
  expect(optimalAngle(speed, push)).toBeCloseTo(optimal, 3);
  expect(maxAngle(speed, push)).toBeCloseTo(max, 3);
  expect(bestGain(speed, push)).toBeCloseTo(gain, 4);
  const beat = beatAngles(speed, push, 88);
  expect(beat.phi).toBeCloseTo(phi, 2);
  expect(beat.epsilon).toBeCloseTo(epsilon, 2);
  expect(beat.kappa).toBeCloseTo(kappa, 2);
});

test('at low speed the best push is straight ahead', () => {
  for (const speed of [0, 1, 317]) {
    expect(optimalAngle(speed, push)).toBe(0);
    expect(bestSpeed(speed, push)).toBeCloseTo(speed + 2.56);
  }
});

const wished = (right) => pushOfKeys(QUAKE_3, 'air', { forward: 127, right, up: 127 }).wishSpeed;

test('jump lowers the wish speed to 261, or 226 with one movement key', () => {
  expect([wished(127), wished(0)].map(Math.round)).toEqual([261, 226]);
});

test('friction takes 4.8% a tick, and holds the ground speed to 410', () => {
  expect(speedAfterFriction(1000, QUAKE_3)).toBeCloseTo(952);
  expect(Math.round(groundSpeedLimit(QUAKE_3))).toBe(410);
});

test('a hop takes 90 ticks, 85 without snapping and 270 at 3 ms', () => {
  const variants = [{}, { snap: 'never' }, { msec: 3 }];
  expect(variants.map((changes) => hopTicks({ ...QUAKE_3, ...changes }))).toEqual([90, 85, 270]);
});

test('keys push to the side that they name', () => {
  expect([keyAngle(127, -127), keyAngle(0, 127)]).toEqual([45, -90]);
});
