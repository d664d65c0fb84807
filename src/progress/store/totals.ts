import { dayNumber, type Day } from '../day';
import { addToDay, emptyDay } from '../day-totals';
import { contestKey, type StoredRun } from '../run';
import type { PlayedDays } from '../streak';
import type { Change, Standing } from './database';
import { refileReplay } from './replays';

export function standingOf(run: StoredRun): Standing | undefined {
  if (run.score === null) return undefined;
  return [contestKey(run), run.unit === 'seconds' ? run.score : -run.score, run.order];
}

/** Brings the days and the bests up to date with runs that were just added. */
export async function countRuns(change: Change, runs: readonly StoredRun[]): Promise<void> {
  const days = change.objectStore('days');
  const firstOfTheirDay: StoredRun[] = [];
  await Promise.all(
    [...new Set(runs.map(({ day }) => day))].map(async (day) => {
      const added = runs.filter((run) => run.day === day);
      const totals = await days.get(day);
      if (!totals) firstOfTheirDay.push(added[0]!);
      await days.put(added.reduce(addToDay, totals ?? emptyDay(day)));
    }),
  );
  if (firstOfTheirDay.length > 0) {
    await editCalendar(change, (played) => {
      for (const { day, utcOffset } of firstOfTheirDay) played.set(dayNumber(day), utcOffset);
    });
  }
  const contests = new Set(runs.filter(({ score }) => score !== null).map(contestKey));
  await Promise.all([...contests].map((contest) => crownBest(change, contest)));
}

/** Brings the days and the bests up to date with a run that was just deleted. */
export async function discountRun(change: Change, run: StoredRun): Promise<void> {
  await recountDay(change, run.day);
  await crownBest(change, contestKey(run));
}

/** A highest speed cannot be subtracted, so the day is added up again. */
async function recountDay(change: Change, day: Day): Promise<void> {
  const days = change.objectStore('days');
  const entries = await change.objectStore('runs').index('day').getAll(day);
  if (entries.length > 0) {
    await days.put(entries.map(({ run }) => run).reduce(addToDay, emptyDay(day)));
  } else {
    await days.delete(day);
    await editCalendar(change, (played) => played.delete(dayNumber(day)));
  }
}

async function editCalendar(change: Change, edit: (played: PlayedDays) => void): Promise<void> {
  const calendar = change.objectStore('calendar');
  const played = (await calendar.get('played')) ?? new Map<number, number>();
  edit(played);
  await calendar.put(played, 'played');
}

async function crownBest(change: Change, contest: string): Promise<void> {
  const bests = change.objectStore('bests');
  const standings = IDBKeyRange.bound([contest], [contest, Infinity]);
  const [former, best] = await Promise.all([
    bests.get(contest),
    change.objectStore('runs').index('standing').getKey(standings),
  ]);
  if (best === former) return;
  await (best === undefined ? bests.delete(contest) : bests.put(best, contest));
  for (const id of [former, best]) if (id !== undefined) await refileReplay(change, id);
}
