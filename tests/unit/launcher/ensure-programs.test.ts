import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ensurePrograms } from '../../../extension/launcher/ensure-programs';

const TOOL = { title: 'The Tool', debianPackage: 'tool-package', candidates: ['tool'] };
let folder: string;

function addProgram(name: string, script = '') {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
}

// PATH holds only stand-ins, so nothing is really installed.
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'strafe-coach-path-'));
  vi.stubEnv('PATH', folder);
  vi.spyOn(console, 'error').mockReturnValue();
  addProgram('sudo', '[ "$1" = --non-interactive ] && shift; exec "$@"');
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test('nothing is installed when the program is there', () => {
  addProgram('tool');
  addProgram('apt-get', 'echo "$@" >> "$PATH/log"');
  ensurePrograms([TOOL]);
  expect(existsSync(join(folder, 'log'))).toBe(false);
});

test("a missing program's package is installed", () => {
  addProgram('apt-get', 'echo "$@" >> "$PATH/log"; /bin/cp "$0" "$PATH/tool"');
  ensurePrograms([TOOL]);
  expect(readFileSync(join(folder, 'log'), 'utf8')).toMatch(/update\n.*install .*tool-package\n$/);
});

test('where it cannot be installed, the message says what to install', () => {
  expect(() => ensurePrograms([TOOL])).toThrow('Install The Tool');
  addProgram('apt-get', 'exit 100');
  expect(() => ensurePrograms([TOOL])).toThrow('Install The Tool');
});
