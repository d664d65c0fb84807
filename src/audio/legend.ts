import { CAUSE_NAMES, type Fault } from '../coach/causes';
import type { SettingName } from '../settings/settings';

export type SoundName = 'clean' | Fault | 'tone' | 'beat';
export type SoundSwitch = Extract<SettingName, `sound${string}`>;

export interface LegendEntry {
  readonly name: SoundName;
  readonly title: string;
  readonly meaning: string;
  readonly setting: SoundSwitch;
}

function fault(name: Fault, setting: SoundSwitch, meaning: string): LegendEntry {
  return { name, title: CAUSE_NAMES[name], meaning, setting };
}

export const SOUND_LEGEND: readonly LegendEntry[] = [
  {
    name: 'clean',
    title: 'Clean hop',
    meaning: 'A chime that rises with your streak.',
    setting: 'soundClean',
  },
  fault('jump-late', 'soundLate', 'A falling buzz, heavier the more the landing cost.'),
  fault('jump-early', 'soundEarly', 'Two high ticks: press closer to the landing.'),
  fault('jump-held', 'soundHeld', 'One long note: let go sooner after take-off.'),
  fault('jump-not-released', 'soundNotReleased', 'Three low knocks: let go, then press again.'),
  fault('narrow', 'soundAngle', 'A slide up: turn further.'),
  fault('wide', 'soundAngle', 'A slide down: turn less.'),
  fault('switch', 'soundAngle', 'A warble: cross between sides faster.'),
  fault('keys', 'soundAngle', 'Two falling notes: hold a strafe key, and stay off crouch.'),
  fault('collision', 'soundAngle', 'A short clack: you hit something.'),
  {
    name: 'tone',
    title: 'Angle tone',
    meaning: 'A hum when too narrow and a whistle when too wide, on the side to move the mouse to.',
    setting: 'soundTone',
  },
  {
    name: 'beat',
    title: 'Landing beat',
    meaning: 'A tick at the very moment of each landing. Have jump down by then.',
    setting: 'soundBeat',
  },
];
