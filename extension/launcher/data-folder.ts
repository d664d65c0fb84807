import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const FOLDER_VARIABLE = 'STRAFE_COACH_HOME';

function systemDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** Where the profile is kept. It is outside the install, so that moving or updating loses nothing. */
export function dataFolder(browser = ''): string {
  const chosen = process.env[FOLDER_VARIABLE];
  if (chosen) return resolve(chosen);
  // A snap may not read hidden folders in the home folder.
  const snap = /^\/snap\/bin\/(.+)/.exec(browser)?.[1];
  return join(snap ? join(homedir(), 'snap', snap, 'common') : systemDataFolder(), 'strafe-coach');
}

const browserNote = (): string => join(dataFolder(), 'browser.txt');

/** The browser that last opened the profile. Another one, if older, might not be able to read it. */
export function lastBrowser(): string[] {
  return existsSync(browserNote()) ? [readFileSync(browserNote(), 'utf8').trim()] : [];
}

export function rememberBrowser(path: string): void {
  mkdirSync(dataFolder(), { recursive: true });
  writeFileSync(browserNote(), `${path}\n`);
}
