import * as v from 'valibot';
import type { PlayedRun } from '../store/writes';
import { damaged, readRecords, writeRecords } from './container';
import { replayTextSchema } from './replay-schema';
import { runSummarySchema } from './run-schema';
import { checkRecord } from './schema-parts';

const sharedRunSchema = v.object({ run: runSummarySchema, replay: replayTextSchema });

export function writeSharedRun({ run, replay }: PlayedRun): Promise<Blob> {
  // Parsing leaves out the star and the run's place in the history, which are the player's own.
  return writeRecords('run', [[{ run: v.parse(runSummarySchema, run), replay }]]);
}

export async function readSharedRun(file: Blob): Promise<PlayedRun> {
  const records: unknown[] = [];
  for await (const record of readRecords('run', file)) {
    if (records.push(record) > 1) throw damaged('run', 'it holds more than one run');
  }
  return checkRecord(sharedRunSchema, records[0], 'run', 'its record');
}
