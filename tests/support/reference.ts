import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The full reference data, which is not part of the project. Tests skip what needs it. */
export const REFERENCE = resolve(
  import.meta.dirname,
  '../..',
  process.env.STRAFE_REFERENCE ?? '../shared/reference',
);
export const hasReference = existsSync(REFERENCE);

/** The paths of the recordings in a folder, in order. */
export function recordingsIn(folder: string) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return names.toSorted().map((name) => join(folder, name));
}
