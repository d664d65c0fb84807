export type ColourToken =
  | 'background'
  | 'border'
  | 'text'
  | 'text-quiet'
  | 'accent'
  | 'on-accent'
  | 'warm'
  | 'alert'
  | 'cool'
  | 'sky'
  | 'horizon'
  | 'floor'
  | 'grid';

/** A value from tokens.css, for drawing on a canvas. */
export function readToken(name: ColourToken | 'font'): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
