import type { Guide } from '../coach/guide';
import type { Hop } from '../coach/hops';
import { diagonalView, strafeView } from '../theory/beat';
import type { Pen } from './pen';

const SPEED_Y = 62;
const COLUMN = { x: 150, y: 140, lineHeight: 17, width: 112 };

export function drawCrosshair(pen: Pen): void {
  pen.bar(-2, 2, 0, 14, 'background', 0.7);
  pen.tick(0, 0, 12, 'text');
}

export function drawSpeed(pen: Pen, speed: number): void {
  pen.text(speed.toFixed(0), 0, SPEED_Y, 'large', 'text');
}

/** Seconds ahead of the ghost. */
export function drawGhostGap(pen: Pen, lead: number): void {
  const words = `${Math.abs(lead).toFixed(2)} s ${lead < 0 ? 'behind' : 'ahead'}`;
  pen.text(words, 64, SPEED_Y + 2, 'small', lead < 0 ? 'warm' : 'accent', 'left');
}

export function drawNumbers(pen: Pen, guide: Guide): void {
  const hasBeat = guide.turnAroundName !== null;
  const ofBeat = (angle: number): string => (hasBeat ? degrees(angle) : '–');
  drawTable(pen, COLUMN.x, [
    ['δ', degrees(guide.angle)],
    ['δopt', degrees(guide.aim.optimal)],
    ['ε', ofBeat(diagonalView(guide.turnAroundPush))],
    ['κ', guide.aim.rules.physics === 'cpm' ? '–' : ofBeat(strafeView(guide.turnAroundPush))],
    ['φ', ofBeat(guide.phi)],
  ]);
}

/** How long jump was down on either side of the last take-off. */
export function drawJumpMs(pen: Pen, hops: readonly Hop[]): void {
  drawTable(pen, -COLUMN.x - COLUMN.width, [
    ['before', `${hops.at(-2)?.earlyMs ?? 0} ms`],
    ['after', `${hops.at(-1)?.heldMs ?? 0} ms`],
  ]);
}

function degrees(angle: number): string {
  return `${angle.toFixed(1)}°`;
}

function drawTable(pen: Pen, x: number, rows: readonly (readonly [string, string])[]): void {
  rows.forEach(([name, value], index) => {
    const y = COLUMN.y + index * COLUMN.lineHeight;
    pen.text(name, x, y, 'small', 'text-quiet', 'left');
    pen.text(value, x + COLUMN.width, y, 'small', 'text', 'right');
  });
}
