import type { SettingName, Settings } from './settings';

export const HUD_ELEMENTS = {
  hudSpeed: 'Speedometer',
  hudAngleBar: 'Angle bar',
  hudTurnMark: 'Turn-around mark',
  hudKeys: 'Keys held',
  hudJumpTiming: 'Jump timing',
  hudCaptions: 'Captions for sounds',
  hudGoal: 'Goal',
  hudSnapZones: 'Snap zones',
  hudNumbers: 'Angles in degrees',
  hudJumpMs: 'Time with jump down',
} satisfies Partial<Record<SettingName, string>>;

type HudElement = keyof typeof HUD_ELEMENTS;
export const HUD_ELEMENT_NAMES = Object.keys(HUD_ELEMENTS) as HudElement[];

const COMMON = ['hudSpeed', 'hudAngleBar', 'hudTurnMark', 'hudJumpTiming', 'hudGoal'] as const;
const SHOWN = {
  Learner: [...COMMON, 'hudKeys', 'hudCaptions'],
  Minimal: ['hudSpeed', 'hudGoal'],
  Expert: [...COMMON, 'hudSnapZones', 'hudNumbers', 'hudJumpMs'],
} satisfies Record<string, HudElement[]>;

type HudPreset = keyof typeof SHOWN;
export const HUD_PRESETS = Object.keys(SHOWN) as HudPreset[];

export function hudPresetSettings(preset: HudPreset): Partial<Settings> {
  const shown: readonly HudElement[] = SHOWN[preset];
  return Object.fromEntries(HUD_ELEMENT_NAMES.map((name) => [name, shown.includes(name)]));
}

export function matchesHudPreset(settings: Settings, preset: HudPreset): boolean {
  const wanted = hudPresetSettings(preset);
  return HUD_ELEMENT_NAMES.every((name) => settings[name] === wanted[name]);
}
