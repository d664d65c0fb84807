import * as fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { Camera } from '../../../src/render/camera';
import { cos, sin } from '../../../src/theory/degrees';

function cameraWith({ fov = 90, aspect = 16 / 9, isWidened = false, yaw = 0, pitch = 0 }) {
  const camera = Object.assign(new Camera(), { yaw, pitch });
  camera.setLens(fov, isWidened, aspect);
  return camera;
}

/** Where the 3D view draws a far-off point in a direction. */
function project(camera: Camera, yaw: number, pitch: number) {
  const direction = [cos(pitch) * cos(yaw), cos(pitch) * sin(yaw), -sin(pitch)];
  return vec3.transformMat4(
    [0, 0, 0],
    direction.map((part) => part * 20_000),
    camera.viewProjection(),
  );
}

test('the HUD puts a yaw where the 3D view draws it, for any lens, heading and pitch', () => {
  const anyCamera = fc.record({
    fov: fc.integer({ min: 30, max: 160 }),
    aspect: fc.double({ min: 0.5, max: 3.6, noNaN: true }),
    isWidened: fc.boolean(),
    yaw: fc.oneof(fc.constantFrom(180, -180, 179), fc.integer({ min: -180, max: 180 })),
    pitch: fc.integer({ min: -80, max: 80 }),
  });
  fc.assert(
    fc.property(anyCamera, fc.integer({ min: -60, max: 60 }), (view, turn) => {
      const camera = cameraWith(view);
      const [x] = project(camera, view.yaw + turn, view.pitch);
      expect(camera.screenXOfTurn(camera.turnTo(view.yaw + turn))).toBeCloseTo(x, 2);
    }),
  );
});

test('the field of view is horizontal at any aspect ratio', () => {
  for (const aspect of [4 / 3, 16 / 9, 32 / 9]) {
    expect(project(cameraWith({ fov: 100, aspect }), 50, 0)[0]).toBeCloseTo(-1, 3);
  }
});

test('widening keeps what a 4:3 screen sees from top to bottom', () => {
  const [, classic] = project(cameraWith({ aspect: 4 / 3 }), 0, -20);
  expect(classic).toBeGreaterThan(0);
  expect(project(cameraWith({ aspect: 21 / 9, isWidened: true }), 0, -20)[1]).toBeCloseTo(
    classic,
    4,
  );
});
