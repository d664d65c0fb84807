import type { Guide } from '../coach/guide';
import { TOLERANCES } from '../coach/strictness';
import type { Run } from '../drills/run';
import type { Camera } from '../render/camera';
import type { Settings } from '../settings/settings';
import { clamp } from '../theory/degrees';
import type { Palette } from '../ui/tokens';
import { drawAngleBar, drawSnapZones, drawTurnMark } from './angle-bar';
import { drawJumpTiming } from './jump-timing';
import { drawKeys, type KeyLabels } from './keys';
import { Pen } from './pen';
import { drawCrosshair, drawGhostGap, drawJumpMs, drawNumbers, drawSpeed } from './readouts';

export interface HudFrame {
  readonly run: Run;
  readonly guide: Guide;
  readonly ghostLead: number | undefined;
  /** How visible the aids are, from 0 to 1. */
  readonly aids: number;
}

/** The HUD is a strip across the screen this many units high, and a unit is a pixel at 720p. */
const STRIP_UNITS = 450;
const DESIGN_HEIGHT = 720;

/** CSS pixels per HUD unit. */
export function hudUnit(screenHeight: number, hudScale: number): number {
  return clamp(screenHeight / DESIGN_HEIGHT, 0.7, 1.6) * hudScale;
}

export class Hud {
  private readonly pen: Pen;
  private scale = 1;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    camera: Camera,
    palette: Palette,
  ) {
    this.pen = new Pen(canvas.getContext('2d')!, camera, palette);
  }

  /** `width` and `unit` are in CSS pixels. */
  layOut(width: number, unit: number, palette: Palette): void {
    const { canvas } = this;
    const height = Math.round(STRIP_UNITS * unit);
    this.scale = unit * devicePixelRatio;
    this.pen.palette = palette;
    canvas.style.height = `${height}px`;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
  }

  draw({ run, guide, ghostLead, aids }: HudFrame, settings: Settings, labels: KeyLabels): void {
    const { pen } = this;
    const { hops } = run.coach;
    pen.begin(this.scale);
    if (settings.hudSpeed) drawSpeed(pen, run.speed);
    if (settings.hudKeys) drawKeys(pen, run.mover.tick.command, labels);
    if (ghostLead !== undefined) drawGhostGap(pen, ghostLead);

    pen.fade = aids;
    const hasAngles = run.ticks > 0 && guide.aim.speed > 0 && !run.rules.strictCap;
    const isSnapping = run.rules.snap === 'always' && !run.player.onGround;
    if (hasAngles && settings.hudAngleBar) drawAngleBar(pen, guide, labels);
    if (hasAngles && settings.hudTurnMark) drawTurnMark(pen, guide);
    if (hasAngles && settings.hudSnapZones && isSnapping) drawSnapZones(pen, guide);
    if (settings.hudNumbers) drawNumbers(pen, guide);
    if (settings.hudJumpTiming) drawJumpTiming(pen, hops, TOLERANCES[settings.strictness]);
    if (settings.hudJumpMs) drawJumpMs(pen, hops);
    pen.fade = 1;
    drawCrosshair(pen);
  }
}
