import { parseStatements, type Statement } from './statements';

export interface ConfigFile {
  readonly name: string;
  readonly text: string;
}

/** A reason why nothing can be imported, in words for the player. */
export class ConfigError extends Error {}

/** For all the files together. A large real config is about 30 KB. */
const MAX_BYTES = 2 ** 20;
const MAX_FILES = 100;

/** Takes sizes alone, so that a huge file can be refused without being read. */
export function checkSizes(files: readonly { name: string; size: number }[]): void {
  if (files.length > MAX_FILES) {
    throw new ConfigError(`That is ${files.length} files, and the limit is ${MAX_FILES}.`);
  }
  if (files.reduce((sum, { size }) => sum + size, 0) <= MAX_BYTES) return;
  const large = files.find(({ size }) => size > MAX_BYTES);
  const subject = large ? `${large.name} is` : 'Together these files are';
  throw new ConfigError(`${subject} over the limit of 1 MB.`);
}

/** Shortens a word from a config so that it fits in a message. */
export function excerpt(word: string): string {
  return word.length > 40 ? `${word.slice(0, 40)}…` : word;
}

/** What `exec` knows a file by. A browser gives no folders, and Notepad may have added `.txt`. */
export function fileKey(path: string): string {
  const name = path.toLowerCase().split(/[/\\]/).at(-1)!;
  return name.replace(/(\.cfg)?(\.txt)?$/, '');
}

const COMMAND = /^(set[asu]?|bind|unbind(all)?|execq?|vstr|echo|sensitivity|name|[a-z]+_\w+)$/;

export function checkIsConfig({ name, text }: ConfigFile): void {
  // Zeros at the very end are padding, which a crash of the game can leave.
  if (/\0[^\0]/.test(text)) {
    throw new ConfigError(
      `${name} is not plain text. If it is a config saved as UTF-16 (“Unicode”), save it as UTF-8.`,
    );
  }
  if (text.startsWith('{\\rtf')) {
    throw new ConfigError(`${name} is rich text. Save it as plain text.`);
  }
  const statements = parseStatements(text);
  if (statements.length > 0 && !statements.some(({ command }) => COMMAND.test(command))) {
    throw new ConfigError(`${name} is not a Quake config: it has no set, bind or exec command.`);
  }
}

const ALWAYS_RUN = new Set(['q3config', 'autoexec']);
const STARTUP_FILES = [/^default\b/, /^q3config\b/, /^autoexec\b/];

/**
 * The files to run, in order: those that the game runs as it starts, then the others as given.
 * A file that another one names in an `exec` is left to that command.
 */
export function entryFiles(files: readonly ConfigFile[]): ConfigFile[] {
  const named = new Set(files.flatMap(filesNamedIn));
  const entries = files.filter(
    ({ name }) => ALWAYS_RUN.has(fileKey(name)) || !named.has(fileKey(name)),
  );
  // Files that all name each other have to start somewhere.
  if (entries.length === 0) return files.slice(0, 1);
  return entries.toSorted((one, other) => startupRank(one) - startupRank(other));
}

function startupRank({ name }: ConfigFile): number {
  const rank = STARTUP_FILES.findIndex((pattern) => pattern.test(fileKey(name)));
  return rank < 0 ? STARTUP_FILES.length : rank;
}

function filesNamedIn({ name, text }: ConfigFile): string[] {
  return parseStatements(text)
    .flatMap((statement) => [statement, ...parseStatements(statement.args.slice(1).join(' '))])
    .flatMap((statement) => executedPath(statement) ?? [])
    .map(fileKey)
    .filter((key) => key !== fileKey(name));
}

export function executedPath({ command, args }: Statement): string | undefined {
  return command === 'exec' || command === 'execq' ? args[0] : undefined;
}
