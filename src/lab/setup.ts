import type { Rules } from '../pmove/rules';

export const MEDIA = ['air', 'ground', 'water', 'flight'] as const;
export const TOP_SPEED = 2000;

/** What the lab's controls choose. */
export interface Setup {
  readonly rules: Rules;
  readonly medium: (typeof MEDIA)[number];
  readonly speed: number;
}
