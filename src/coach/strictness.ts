export const STRICTNESS_LEVELS = ['relaxed', 'normal', 'strict'] as const;
export type Strictness = (typeof STRICTNESS_LEVELS)[number];

/** What a hop may get away with before it is cued. */
export interface Tolerance {
  /** Time with friction after a landing. */
  readonly lateMs: number;
  /** Time with jump down before landing, or after take-off. */
  readonly jumpDownMs: number;
  /** Shares of the most that the hop could have gained. */
  readonly shares: Readonly<Record<'keys' | 'switch' | 'narrow' | 'wide' | 'collision', number>>;
}

/** Normal lies just outside what a skilled player does on a good run, so that it never nags one. */
export const TOLERANCES: Readonly<Record<Strictness, Tolerance>> = {
  relaxed: {
    lateMs: 16,
    jumpDownMs: 350,
    shares: { keys: 0.4, switch: 0.5, narrow: 0.4, wide: 0.45, collision: 0.6 },
  },
  normal: {
    lateMs: 0,
    jumpDownMs: 200,
    shares: { keys: 0.12, switch: 0.27, narrow: 0.12, wide: 0.25, collision: 0.3 },
  },
  strict: {
    lateMs: 0,
    jumpDownMs: 100,
    shares: { keys: 0.07, switch: 0.14, narrow: 0.07, wide: 0.12, collision: 0.15 },
  },
};
