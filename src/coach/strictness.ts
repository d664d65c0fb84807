export const STRICTNESS_LEVELS = ['relaxed', 'normal', 'strict'] as const;
export type Strictness = (typeof STRICTNESS_LEVELS)[number];
