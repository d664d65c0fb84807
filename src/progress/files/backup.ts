import * as v from 'valibot';
import { readSettings, type Settings } from '../../settings/settings';
import type { Database } from '../store/database';
import { readAllRuns, readIdsWithReplay, readReplay } from '../store/reads';
import type { KeptRun } from '../store/writes';
import { damaged, FileProblem, readRecords, writeRecords, type OnProgress } from './container';
import { replayTextSchema } from './replay-schema';
import { storedRunSchema } from './run-schema';
import { checkRecord } from './schema-parts';

const MAX_BACKUP_RUNS = 1_000_000;
/** A batch is one message and one transaction. */
const BATCH = { runs: 500, replayLength: 1_000_000 };
/** About how much of an import's time goes into checking the file. */
const CHECKING_SHARE = 0.1;

const openingSchema = v.object({ settings: v.record(v.string(), v.unknown()) });
const keptRunSchema = v.object({ run: storedRunSchema, replay: v.optional(replayTextSchema) });

export interface Imported {
  readonly runs: number;
  readonly newRuns: number;
  /** Not applied: a second computer may well have another mouse. */
  readonly settings: Settings;
}

/** The settings, then each run with its replay. Days and bests are worked out again on import. */
export function writeBackup(
  database: Database,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Blob> {
  async function* records(): AsyncGenerator<object[]> {
    yield [{ settings }];
    const withReplay = await readIdsWithReplay(database);
    for await (const runs of readAllRuns(database, onProgress)) {
      yield runs.filter(({ id }) => !withReplay.has(id)).map((run) => ({ run }));
      for (const run of runs.filter(({ id }) => withReplay.has(id))) {
        yield [{ run, replay: await readReplay(database, run.id) }];
      }
    }
  }
  return writeRecords('backup', records());
}

/** Reads the file twice, so that a fault anywhere in it is found before anything changes. */
export async function importBackup(
  file: Blob,
  merge: (batch: readonly KeptRun[]) => Promise<number>,
  onProgress: OnProgress,
): Promise<Imported> {
  await readBackup(
    file,
    () => undefined,
    (share) => onProgress(share * CHECKING_SHARE),
  );
  let newRuns = 0;
  const contents = await readBackup(
    file,
    async (batch) => {
      newRuns += await merge(batch);
    },
    (share) => onProgress(CHECKING_SHARE + share * (1 - CHECKING_SHARE)),
  );
  return { ...contents, newRuns };
}

async function readBackup(
  file: Blob,
  take: (batch: readonly KeptRun[]) => Promise<void> | undefined,
  onProgress: OnProgress,
): Promise<Omit<Imported, 'newRuns'>> {
  let settings: Settings | undefined;
  let runs = 0;
  let batch: KeptRun[] = [];
  let replayLength = 0;
  for await (const record of readRecords('backup', file, onProgress)) {
    if (!settings) {
      settings = readSettings(checkRecord(openingSchema, record, 'backup', 'its start').settings);
      continue;
    }
    if (++runs > MAX_BACKUP_RUNS) throw new FileProblem('A backup can hold up to a million runs.');
    const kept = checkRecord(keptRunSchema, record, 'backup', `run ${runs}`);
    replayLength += kept.replay?.length ?? 0;
    if (batch.push(kept) === BATCH.runs || replayLength > BATCH.replayLength) {
      await take(batch);
      batch = [];
      replayLength = 0;
    }
  }
  if (!settings) throw damaged('backup');
  if (batch.length > 0) await take(batch);
  return { runs, settings };
}
