/** SVG seen from above. Angles are in degrees from straight up, and grow to the left as yaw does. */
import { cos, headingOf, sin } from '../../theory/degrees';

export type Point = readonly [number, number];
export const CENTRE: Point = [0, 0];

export function polar(angle: number, radius: number, [x, y] = CENTRE): Point {
  return [x - radius * sin(angle), y - radius * cos(angle)];
}

export function angleOf([x, y]: Point): number {
  return headingOf(-y, -x);
}

export function pathThrough(...points: Point[]): string {
  return `M${points.join('L')}`;
}

/** At most half a turn. */
export function arc(from: number, to: number, radius: number): string {
  const clockwise = to < from ? 1 : 0;
  return `M${polar(from, radius).join()}A${radius},${radius} 0 0 ${clockwise} ${polar(to, radius).join()}`;
}

export function sector(from: number, to: number, radius: number): string {
  return `${arc(from, to, radius)}L0,0Z`;
}

interface ArrowProps {
  readonly from?: Point;
  readonly to: Point;
  readonly kind: string;
}

export function Arrow({ from = CENTRE, to, kind }: ArrowProps) {
  const back: Point = [from[0] - to[0], from[1] - to[1]];
  const head = Math.min(9, Math.hypot(...back));
  const behind = (spread: number): Point => polar(angleOf(back) + spread, head, to);
  return (
    <g class={kind}>
      <path class="stroke" d={pathThrough(from, polar(angleOf(back), head * 0.8, to))} />
      <path class="solid" d={pathThrough(to, behind(24), behind(-24))} />
    </g>
  );
}

interface LabelProps {
  readonly at: Point;
  readonly kind?: string;
  readonly children: string;
}

export function Label({ at: [x, y], kind = 'faint', children }: LabelProps) {
  return (
    <text class={kind} x={x} y={y}>
      {children}
    </text>
  );
}
