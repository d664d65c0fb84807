import { mat4 } from 'gl-matrix';
import { cos, headingOf, RADIANS_PER_DEGREE, sin, tan, wrap } from '../theory/degrees';

const NEAR = 2;
export const FAR = 30_000;
/**
 * Software rasterisers garble a triangle that has a corner exactly level with the eye, which round
 * coordinates would arrange at every start. Stepping back this little cannot be seen.
 */
const SETBACK = [0, 0, -0.3] as const;
const CLASSIC_ASPECT = 4 / 3;

/** The eye, and the one projection that both the 3D view and the HUD draw by. */
export class Camera {
  readonly position: [number, number, number] = [0, 0, 0];
  yaw = 0;
  pitch = 0;
  /** Half the picture's width at a distance of 1. */
  private halfWidth = 1;
  private aspect = 1;
  private readonly matrix = mat4.create();

  /** As in Quake 3, `fov` is horizontal at any aspect ratio, unless it is widened from 4:3. */
  setLens(fov: number, isWidened: boolean, aspect: number): void {
    this.aspect = aspect;
    this.halfWidth = tan(fov / 2) * (isWidened ? aspect / CLASSIC_ASPECT : 1);
  }

  /** From world axes, with the eye at the origin, to clip space. */
  viewProjection(): mat4 {
    const { matrix, aspect } = this;
    const verticalFov = 2 * headingOf(aspect, this.halfWidth) * RADIANS_PER_DEGREE;
    mat4.perspective(matrix, verticalFov, aspect, NEAR, FAR);
    mat4.translate(matrix, matrix, SETBACK);
    // OpenGL looks down −z with y up, and Quake along +x with z up.
    mat4.rotateX(matrix, matrix, (this.pitch - 90) * RADIANS_PER_DEGREE);
    return mat4.rotateZ(matrix, matrix, (90 - this.yaw) * RADIANS_PER_DEGREE);
  }

  /**
   * Where on the screen, from −1 at the left edge to 1 at the right, the crosshair would be aimed if
   * the view turned `degrees` to the left. It goes on to ±Infinity behind the camera.
   */
  screenXOfTurn(degrees: number): number {
    const level = cos(this.pitch);
    const depth = level * level * (cos(degrees) - 1) + 1;
    if (depth <= 0 || Math.abs(degrees) >= 90) return degrees > 0 ? -Infinity : Infinity;
    return (-sin(degrees) * level) / depth / this.halfWidth;
  }

  /** The shortest turn to a yaw, positive to the left. */
  turnTo(yaw: number): number {
    return wrap(yaw - this.yaw);
  }
}
