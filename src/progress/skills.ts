import type { ByCause, Cause } from '../coach/causes';

export const SKILLS = ['angle', 'jump-timing', 'air-changes', 'circle-jump'] as const;
export type Skill = (typeof SKILLS)[number];

export const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  angle: 'Angle',
  'jump-timing': 'Jump timing',
  'air-changes': 'Air-changes',
  'circle-jump': 'Circle jump',
};

const SKILL_CAUSES: Readonly<Record<Skill, readonly Cause[]>> = {
  angle: ['narrow', 'wide', 'keys'],
  'jump-timing': ['jump-late', 'jump-not-released', 'jump-early', 'jump-held'],
  'air-changes': ['switch'],
  'circle-jump': ['run-up'],
};

/** The part of a ledger that is down to one skill. */
export function chargedTo(skill: Skill, ledger: ByCause): number {
  return SKILL_CAUSES[skill].reduce((sum, cause) => sum + ledger[cause], 0);
}
