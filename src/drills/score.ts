export const SCORE_UNITS = ['ups', 'seconds', 'hops', 'units'] as const;
export type ScoreUnit = (typeof SCORE_UNITS)[number];

/** From the easiest to the hardest. */
export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

export const MEDAL_NAMES: Readonly<Record<Medal, string>> = {
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
  platinum: 'Platinum',
};

/** Times are better when lower, and every other score when higher. */
export function isBetter(score: number, than: number, unit: ScoreUnit): boolean {
  return unit === 'seconds' ? score < than : score > than;
}

export function reaches(score: number, mark: number, unit: ScoreUnit): boolean {
  return !isBetter(mark, score, unit);
}
