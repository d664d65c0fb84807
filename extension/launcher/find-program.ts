import { accessSync, constants } from 'node:fs';
import { delimiter, resolve } from 'node:path';

/** The first of these programs that exists. A bare name is looked for on PATH. */
export function findProgram(candidates: readonly string[]): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter);
  return candidates
    .flatMap((candidate) => folders.map((folder) => resolve(folder, candidate)))
    .find(isExecutable);
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
