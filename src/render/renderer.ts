import {
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  setBuffersAndAttributes,
  setUniforms,
  type BufferInfo,
  type ProgramInfo,
} from 'twgl.js';
import type { Course } from '../drills/course';
import type { Targets } from '../drills/targets';
import { clamp } from '../theory/degrees';
import type { Palette } from '../ui/tokens';
import type { Camera } from './camera';
import type { Mesh } from './mesh';
import { courseMesh, ghostMesh, skyMesh, targetMesh } from './scenery';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders';

type Position = ArrayLike<number>;
type Rgb = readonly [number, number, number];

const ORIGIN = [0, 0, 0];
/** A ghost fades as it comes this close, so that it never hides the view. */
const GHOST = { opacity: 0.45, hiddenWithin: 40, solidBeyond: 220 };

/** Draws the world. Everything that it holds dies with the GL context, so a new context needs a new one. */
export class Renderer {
  private readonly program: ProgramInfo;
  private readonly sky: BufferInfo;
  private readonly ghost: BufferInfo;
  private readonly target: BufferInfo;
  private scenery: { readonly course: Course; readonly buffers: BufferInfo } | undefined;
  private paints!: Readonly<Record<'post' | 'ghost' | 'live' | 'hit', Rgb>>;
  private readonly placement = { fromEye: new Float32Array(3), markerColour: new Float32Array(4) };

  constructor(
    private readonly gl: WebGL2RenderingContext,
    palette: Palette,
  ) {
    this.program = createProgramInfo(gl, [VERTEX_SHADER, FRAGMENT_SHADER]);
    this.sky = this.upload(skyMesh());
    this.ghost = this.upload(ghostMesh());
    this.target = this.upload(targetMesh());
    gl.useProgram(this.program.program);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    this.setPalette(palette);
  }

  setPalette(palette: Palette): void {
    this.paints = {
      post: rgb(palette['text-quiet']),
      ghost: rgb(palette.cool),
      live: rgb(palette.warm),
      hit: rgb(palette.accent),
    };
    setUniforms(this.program, {
      skyColour: rgb(palette.sky),
      horizonColour: rgb(palette.horizon),
      floorColour: rgb(palette.floor),
      gridColour: rgb(palette.grid),
      accentColour: rgb(palette.accent),
      slickColour: rgb(palette.cool),
    });
  }

  draw(camera: Camera, course: Course, targets: Targets, ghost: Position | undefined): void {
    const { gl, paints } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    setUniforms(this.program, { viewProjection: camera.viewProjection(), eye: camera.position });
    this.drawAt(this.sceneryOf(course), camera, ORIGIN, paints.post);
    targets.positions.forEach((position, index) => {
      const waiting = index === targets.live ? paints.live : paints.post;
      this.drawAt(this.target, camera, position, targets.isHit[index] ? paints.hit : waiting);
    });
    // The sky is a box around the eye, seen from inside, and last so that it fills only what is left.
    gl.cullFace(gl.FRONT);
    this.drawAt(this.sky, camera, camera.position, paints.post);
    gl.cullFace(gl.BACK);
    if (ghost) this.drawGhost(camera, ghost);
  }

  private drawGhost(camera: Camera, position: Position): void {
    const { gl } = this;
    const distance = Math.hypot(
      position[0]! - camera.position[0],
      position[1]! - camera.position[1],
    );
    const presence = (distance - GHOST.hiddenWithin) / (GHOST.solidBeyond - GHOST.hiddenWithin);
    gl.enable(gl.BLEND);
    this.drawAt(
      this.ghost,
      camera,
      position,
      this.paints.ghost,
      GHOST.opacity * clamp(presence, 0, 1),
    );
    gl.disable(gl.BLEND);
  }

  private drawAt(buffers: BufferInfo, camera: Camera, at: Position, paint: Rgb, opacity = 1): void {
    const { gl, program, placement } = this;
    for (let axis = 0; axis < 3; axis++)
      placement.fromEye[axis] = at[axis]! - camera.position[axis]!;
    placement.markerColour.set(paint);
    placement.markerColour[3] = opacity;
    setUniforms(program, placement);
    setBuffersAndAttributes(gl, program, buffers);
    drawBufferInfo(gl, buffers);
  }

  private sceneryOf(course: Course): BufferInfo {
    if (this.scenery?.course !== course) {
      for (const { buffer } of Object.values(this.scenery?.buffers.attribs ?? {})) {
        this.gl.deleteBuffer(buffer);
      }
      this.scenery = { course, buffers: this.upload(courseMesh(course)) };
      const isStraight = course.route.length === 2;
      setUniforms(this.program, { laneHalfWidth: isStraight ? course.laneHalfWidth : 0 });
    }
    return this.scenery.buffers;
  }

  private upload({ position, normal, finish }: Mesh): BufferInfo {
    return createBufferInfoFromArrays(this.gl, {
      position,
      normal,
      finish: { numComponents: 2, data: finish },
    });
  }
}

/** The tokens are all written as #rrggbb. */
function rgb(hex: string): Rgb {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}
