import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Day } from '../day';
import type { DayTotals } from '../day-totals';
import type { RunSummary, StoredRun } from '../run';
import type { PlayedDays } from '../streak';

export const DATABASE_NAME = 'strafe-coach';
export const DATABASE_VERSION = 1;

/** Sorts a contest's runs from the best down, with the earlier of two equals first. */
export type Standing = [contest: string, rank: number, order: number];

interface Schema extends DBSchema {
  runs: {
    key: string;
    value: { run: StoredRun; standing: Standing | undefined };
    indexes: { order: [number, string]; day: Day; standing: Standing };
  };
  /** `expendable` is the run's order, or missing while the run is starred or a best. */
  replays: {
    key: string;
    value: { packed: ArrayBuffer; expendable: number | undefined };
    indexes: { expendable: number };
  };
  /** Spares a save from counting the expendable replays. Missing when they must be counted again. */
  counts: { key: 'expendable'; value: number };
  days: { key: Day; value: DayTotals };
  /** The id of the best run of each contest. */
  bests: { key: string; value: string };
  /** One record, so that a streak of any length takes one read. */
  calendar: { key: 'played'; value: PlayedDays };
  /** Other people's runs. Nothing else in the database knows of them. */
  shared: { key: string; value: { run: RunSummary; packed: ArrayBuffer } };
}

export const STORES = ['runs', 'replays', 'counts', 'days', 'bests', 'calendar', 'shared'] as const;

export type Database = IDBPDatabase<Schema>;
export type Change = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Returns a function that gives the open database, and opens it afresh if it was lost. */
export function connectDatabase(): () => Promise<Database> {
  let opening: Promise<Database> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  const open = async (): Promise<Database> => {
    const database: Database = await openDB<Schema>(DATABASE_NAME, DATABASE_VERSION, {
      upgrade: createStores,
      blocking() {
        database.close();
        forget();
      },
      terminated: forget,
    });
    return database;
  };
  return () => {
    opening ??= open();
    opening.catch(forget);
    return opening;
  };
}

function createStores(database: Database): void {
  const runs = database.createObjectStore('runs', { keyPath: 'run.id' });
  runs.createIndex('order', ['run.order', 'run.id']);
  runs.createIndex('day', 'run.day');
  runs.createIndex('standing', 'standing');
  database.createObjectStore('replays').createIndex('expendable', 'expendable');
  database.createObjectStore('counts');
  database.createObjectStore('days', { keyPath: 'day' });
  database.createObjectStore('bests');
  database.createObjectStore('calendar');
  database.createObjectStore('shared', { keyPath: 'run.id' });
}

/** Makes all of a change or none of it, and resolves once it is on disk. */
export async function transact<Value>(
  database: Database,
  work: (change: Change) => Promise<Value>,
): Promise<Value> {
  const change = database.transaction(STORES, 'readwrite', { durability: 'strict' });
  const working = work(change);
  // A failed request has aborted the transaction already; an error in our own code has not.
  working.catch(() => change.abort()).catch(() => undefined);
  const [value] = await Promise.all([working, change.done]);
  return value;
}
