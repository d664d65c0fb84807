import { spawnSync } from 'node:child_process';
import { Failure } from './failure';
import { findProgram } from './find-program';
import { locate, type Program } from './programs';

export const isRoot = process.getuid?.() === 0;

/** Installs Debian's package for each missing program if it can, and otherwise says what to do. */
export function ensurePrograms(programs: readonly Program[]): void {
  const findMissing = (): Program[] => programs.filter((program) => !locate(program));
  const packages = findMissing().map(({ debianPackage }) => debianPackage);
  if (packages.length === 0) return;
  if (findProgram(['apt-get'])) {
    console.error(`Installing ${packages.join(', ')} with apt-get.`);
    // One unreachable source fails the update, though the package may well install.
    aptGet('update');
    aptGet('install', '--yes', '--no-install-recommends', ...packages);
  }
  const missing = findMissing();
  if (missing.length > 0) throw new Failure(howToInstall(missing));
}

function aptGet(...args: string[]): void {
  // sudo may ask for a password only where someone is there to give it.
  const sudo = process.stdin.isTTY ? ['sudo'] : ['sudo', '--non-interactive'];
  const [command, ...words] = [...(isRoot ? [] : sudo), 'apt-get', '-qq', ...args];
  spawnSync(command!, words, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

function howToInstall(missing: readonly Program[]): string {
  const lines = missing.map(({ title, variable }) =>
    variable ? `Install ${title}, or set ${variable} to its path.` : `Install ${title}.`,
  );
  if (process.platform === 'linux') {
    const packages = missing.map(({ debianPackage }) => debianPackage);
    lines.push(`On Debian: sudo apt-get install ${packages.join(' ')}`);
  }
  return lines.join('\n');
}
