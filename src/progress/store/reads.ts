import { dayNumber, numberedDay, type Day } from '../day';
import { emptyDay, type DayTotals } from '../day-totals';
import type { ReplayText } from '../replay-text';
import { contestKey, type Contest, type RunSummary, type StoredRun } from '../run';
import type { PlayedDays } from '../streak';
import type { Database } from './database';
import { unpackReplay } from './replays';

/** What today's figures, the plan and the ratings need. Its size does not grow with the history. */
export interface Recent {
  readonly played: PlayedDays;
  /** The last days played before today, from the oldest on. */
  readonly earlierDays: readonly DayTotals[];
  readonly today: DayTotals;
  readonly todaysRuns: readonly StoredRun[];
}

export interface RunWithReplay {
  readonly run: RunSummary;
  readonly replay?: ReplayText | undefined;
}

/** A point in the list of runs. */
export type Place = Pick<StoredRun, 'order' | 'id'>;

const RECENT_DAYS = 7;
/** Long reads go a page at a time, so that no one task holds up the page. */
const PAGE_SIZE = 250;

export async function readRecent(database: Database, day: Day): Promise<Recent> {
  const reading = database.transaction(['calendar', 'days', 'runs']);
  const [played = new Map<number, number>(), entries] = await Promise.all([
    reading.objectStore('calendar').get('played'),
    reading.objectStore('runs').index('day').getAll(day),
  ]);
  const end = dayNumber(day);
  const earlier = [...played.keys()].filter((each) => each < end).toSorted((a, b) => a - b);
  const first = numberedDay(earlier.slice(-RECENT_DAYS)[0] ?? end);
  const days = await reading.objectStore('days').getAll(IDBKeyRange.bound(first, day));
  return {
    played,
    earlierDays: days.filter((totals) => totals.day < day),
    today: days.find((totals) => totals.day === day) ?? emptyDay(day),
    todaysRuns: entries.map(({ run }) => run).toSorted((a, b) => a.order - b.order),
  };
}

/** The days played from `first` to `last`, from the oldest on. */
export async function readDays(database: Database, first: Day, last: Day): Promise<DayTotals[]> {
  const days: DayTotals[] = [];
  let range = IDBKeyRange.bound(first, last);
  for (;;) {
    const page = await database.getAll('days', range, PAGE_SIZE);
    days.push(...page);
    if (page.length < PAGE_SIZE || page.at(-1)!.day === last) return days;
    range = IDBKeyRange.bound(page.at(-1)!.day, last, true);
  }
}

/** One of the player's runs, or a shared one. */
export async function readRun(database: Database, id: string): Promise<RunWithReplay | undefined> {
  const entry = await database.get('runs', id);
  if (entry) return { run: entry.run, replay: await readReplay(database, id) };
  const shared = await database.get('shared', id);
  return shared && { run: shared.run, replay: await unpackReplay(shared.packed) };
}

export async function readReplay(database: Database, id: string): Promise<ReplayText | undefined> {
  const replay = await database.get('replays', id);
  return replay && unpackReplay(replay.packed);
}

export async function readBest(
  database: Database,
  contest: Contest,
): Promise<RunWithReplay | undefined> {
  const id = await database.get('bests', contestKey(contest));
  return id === undefined ? undefined : readRun(database, id);
}

export async function readBests(database: Database): Promise<StoredRun[]> {
  const reading = database.transaction(['bests', 'runs']);
  const ids = await reading.objectStore('bests').getAll();
  const entries = await Promise.all(ids.map((id) => reading.objectStore('runs').get(id)));
  return entries.map((entry) => entry!.run);
}

/** As `readLatestRuns`. Only a run with a replay can be starred, so only those are looked at. */
export async function readStarredRuns(
  database: Database,
  count: number,
  before?: Place,
): Promise<StoredRun[]> {
  const reading = database.transaction(['replays', 'runs']);
  const replays = reading.objectStore('replays');
  const expendable = new Set(await replays.index('expendable').getAllKeys());
  const kept = (await replays.getAllKeys()).filter((id) => !expendable.has(id));
  const entries = await Promise.all(kept.map((id) => reading.objectStore('runs').get(id)));
  return entries
    .map((entry) => entry!.run)
    .filter((run) => run.starred && (!before || indexedDB.cmp(keyOf(run), keyOf(before)) < 0))
    .toSorted((a, b) => indexedDB.cmp(keyOf(b), keyOf(a)))
    .slice(0, count);
}

export async function readSharedRuns(database: Database): Promise<RunSummary[]> {
  return (await database.getAll('shared')).map(({ run }) => run);
}

export async function readIdsWithReplay(database: Database): Promise<Set<string>> {
  return new Set(await database.getAllKeys('replays'));
}

/** The latest runs first, or those that come before `before` in the history. */
export async function readLatestRuns(
  database: Database,
  count: number,
  before?: Place,
): Promise<StoredRun[]> {
  const range = before && IDBKeyRange.upperBound(keyOf(before), true);
  const runs: StoredRun[] = [];
  const latestFirst = database.transaction('runs').store.index('order').iterate(range, 'prev');
  for await (const { value } of latestFirst) if (runs.push(value.run) === count) break;
  return runs;
}

/** Every run, from the oldest on, a page at a time. */
export async function* readAllRuns(
  database: Database,
  onProgress: (share: number) => void,
): AsyncGenerator<StoredRun[]> {
  const total = await database.count('runs');
  let range: IDBKeyRange | undefined;
  for (let done = 0; ; done += PAGE_SIZE) {
    const entries = await database.getAllFromIndex('runs', 'order', range, PAGE_SIZE);
    const last = entries.at(-1)?.run;
    if (!last) return;
    yield entries.map(({ run }) => run);
    onProgress(Math.min(1, (done + entries.length) / total));
    range = IDBKeyRange.lowerBound(keyOf(last), true);
  }
}

function keyOf({ order, id }: Place): [number, string] {
  return [order, id];
}
