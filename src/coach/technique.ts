/** 1 pushes to the left of the velocity and −1 to the right, as yaw is signed. */
export type Side = 1 | -1;
export const LEFT: Side = 1;
export const RIGHT: Side = -1;

/** The keys of one beat: forward + strafe, or a strafe key alone. */
export type KeyStyle = 'diagonal' | 'strafe';

/** The keys that a technique uses on each side. A half-beat is named for the way the view faces. */
export const TECHNIQUE_KEYS = {
  'single-beat': { left: 'diagonal', right: 'diagonal' },
  'half-beat-left': { left: 'diagonal', right: 'strafe' },
  'half-beat-right': { left: 'strafe', right: 'diagonal' },
  inverted: { left: 'strafe', right: 'strafe' },
} as const satisfies Record<string, Record<'left' | 'right', KeyStyle>>;

export type Technique = keyof typeof TECHNIQUE_KEYS;
export const TECHNIQUES = Object.keys(TECHNIQUE_KEYS) as Technique[];

export const TECHNIQUE_NAMES: Readonly<Record<Technique, string>> = {
  'single-beat': 'Single-beat',
  'half-beat-left': 'Half-beat left',
  'half-beat-right': 'Half-beat right',
  inverted: 'Inverted',
};

export function sideName(side: Side): 'left' | 'right' {
  return side === LEFT ? 'left' : 'right';
}

export function otherSide(side: Side): Side {
  return side === LEFT ? RIGHT : LEFT;
}

export function keyStyleOf(technique: Technique, side: Side): KeyStyle {
  return TECHNIQUE_KEYS[technique][sideName(side)];
}
