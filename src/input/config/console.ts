import { ConfigError, entryFiles, excerpt, executedPath, fileKey, type ConfigFile } from './files';
import { keyName } from './key-names';
import { asAssignment, parseStatements, type Statement } from './statements';

export interface Variable {
  readonly value: string;
  /** The file and line that last set it. */
  readonly place: string;
}

/** What the game would be left with. This holds passwords, so it must never leave the importer. */
export interface ConsoleState {
  readonly variables: ReadonlyMap<string, Variable>;
  /** The script on each key. It is empty for a key that was unbound by name. */
  readonly binds: ReadonlyMap<string, string>;
  readonly notes: readonly string[];
}

const MAX_DEPTH = 100;
/** Scripts that call others twice can double the work at each step, so all work is counted. */
const MAX_CHARACTERS_RUN = 2 ** 22;
const CHARACTERS_PER_CALL = 32;

/** Runs the files as the game would. `builtIn` names the variables that need no `set`. */
export function runConfigs(
  files: readonly ConfigFile[],
  builtIn: ReadonlySet<string>,
): ConsoleState {
  const filesByKey = new Map(files.map((file) => [fileKey(file.name), file]));
  const unread = new Set(files);
  const variables = new Map<string, Variable>();
  const binds = new Map<string, string>();
  const notes = new Set<string>();
  const running = new Set<ConfigFile | Variable>();
  let charactersRun = 0;

  function runScript(
    call: string,
    source: ConfigFile | Variable,
    placeOf: (line: number) => string,
  ) {
    const script = 'text' in source ? source.text : source.value;
    charactersRun += CHARACTERS_PER_CALL;
    if (running.has(source)) {
      notes.add(`“${call}” never ends, so it was run once.`);
      return;
    }
    charactersRun += script.length;
    if (running.size >= MAX_DEPTH) {
      throw new ConfigError(`“${call}” is nested more than ${MAX_DEPTH} scripts deep.`);
    }
    if (charactersRun > MAX_CHARACTERS_RUN) {
      throw new ConfigError(`The scripts around “${call}” expand to over 4 MB of commands.`);
    }
    running.add(source);
    for (const statement of parseStatements(script)) run(statement, placeOf(statement.line));
    running.delete(source);
  }

  function runFile(file: ConfigFile): void {
    unread.delete(file);
    runScript(`exec ${file.name}`, file, (line) => `${file.name}, line ${line}`);
  }

  function exec(path: string): void {
    const file = filesByKey.get(fileKey(path));
    if (file) runFile(file);
    else notes.add(`${excerpt(path)} was not supplied. Add it if it sets your mouse or keys.`);
  }

  function vstr(name: string): void {
    const variable = variables.get(name.toLowerCase());
    if (variable) runScript(`vstr ${excerpt(name)}`, variable, () => variable.place);
  }

  function assign(name: string, value: string, place: string): void {
    // Keeping the same object lets a loop that rewrites itself unchanged be seen as one.
    if (variables.get(name)?.value !== value) variables.set(name, { value, place });
  }

  function toggle(name: string, choices: readonly string[], place: string): void {
    const now = variables.get(name)?.value ?? '0';
    const next = choices[(choices.indexOf(now) + 1) % choices.length];
    assign(name, next ?? (Number.parseFloat(now.slice(0, 32)) ? '0' : '1'), place);
  }

  function run(statement: Statement, place: string): void {
    const { command } = statement;
    const [subject, ...rest] = statement.args;
    if (command === 'unbindall') return binds.clear();
    if (subject === undefined) return;
    const path = executedPath(statement);
    if (path !== undefined) return exec(path);
    switch (command) {
      case 'vstr':
        return vstr(subject);
      case 'bind':
        // With no script, `bind` only prints the key's binding.
        if (rest.length > 0) binds.set(keyName(subject), rest.join(' '));
        return;
      case 'unbind':
        return void binds.set(keyName(subject), '');
      case 'reset':
      case 'unset':
        return void variables.delete(subject.toLowerCase());
      case 'toggle':
        return toggle(subject.toLowerCase(), rest, place);
    }
    const assignment = asAssignment(statement);
    if (!assignment) return;
    const { name, value, isDeclaration } = assignment;
    if (isDeclaration || builtIn.has(name) || variables.has(name)) assign(name, value, place);
  }

  entryFiles(files).forEach(runFile);
  for (const { name } of unread) {
    notes.add(`${name} was left out, because only a key or an unused script runs it.`);
  }
  return { variables, binds, notes: [...notes] };
}
