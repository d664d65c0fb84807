export const RADIANS_PER_DEGREE = Math.PI / 180;

export function sin(degrees: number): number {
  return Math.sin(degrees * RADIANS_PER_DEGREE);
}

export function cos(degrees: number): number {
  return Math.cos(degrees * RADIANS_PER_DEGREE);
}

export function tan(degrees: number): number {
  return Math.tan(degrees * RADIANS_PER_DEGREE);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Ratios beyond ±1 give the nearest angle, which is what every formula here means at low speed. */
export function acos(ratio: number): number {
  return Math.acos(clamp(ratio, -1, 1)) / RADIANS_PER_DEGREE;
}

/** The direction of (x, y): 0 along +x, growing to the left. */
export function headingOf(x: number, y: number): number {
  return Math.atan2(y, x) / RADIANS_PER_DEGREE;
}

/** The same angle between −180 and 180. */
export function wrap(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}
