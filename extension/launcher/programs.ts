import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure } from './failure';
import { findProgram } from './find-program';

export interface Program {
  readonly title: string;
  readonly debianPackage: string;
  /** Names on PATH and full paths, in order of preference. */
  readonly candidates: readonly string[];
  /** An environment variable that names the program instead. */
  readonly variable?: string;
}

function inApplications(...names: string[]): string[] {
  const folders = ['/Applications', join(homedir(), 'Applications')];
  return names.flatMap((name) =>
    folders.map((folder) => `${folder}/${name}.app/Contents/MacOS/${name}`),
  );
}

function inProgramFiles(...paths: string[]): string[] {
  const variables = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
  const folders = variables.flatMap((variable) => process.env[variable] ?? []);
  return paths.flatMap((path) => folders.map((folder) => join(folder, path)));
}

export const CHROMIUM = {
  title: 'Chromium, Chrome, Edge or Brave',
  debianPackage: 'chromium',
  variable: 'STRAFE_COACH_BROWSER',
  candidates: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    'microsoft-edge-stable',
    'brave-browser',
    'brave',
    '/snap/bin/chromium',
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    '/opt/brave.com/brave/brave',
    ...inApplications('Chromium', 'Google Chrome', 'Microsoft Edge', 'Brave Browser'),
    ...inProgramFiles(
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'BraveSoftware/Brave-Browser/Application/brave.exe',
    ),
  ],
} satisfies Program;

export const FIREFOX: Program = {
  title: 'Firefox',
  debianPackage: 'firefox-esr',
  variable: 'STRAFE_COACH_FIREFOX',
  candidates: ['firefox-esr', 'firefox'],
};

/** Where the program is, if it is installed. A variable that names nothing is an error. */
export function locate({ candidates, variable }: Program): string | undefined {
  const chosen = variable && process.env[variable];
  if (!chosen) return findProgram(candidates);
  const path = findProgram([chosen]);
  if (!path) throw new Failure(`${variable} is “${chosen}”, but there is no such program.`);
  return path;
}
