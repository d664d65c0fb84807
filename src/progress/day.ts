/** A date on the player's own calendar, as YYYY-MM-DD. It sorts as text. */
export type Day = string;

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Minutes by which the local clock is ahead of UTC. */
export function utcOffsetAt(moment: Date): number {
  return 0 - Math.round(moment.getTimezoneOffset());
}

export function localDay(moment: Date): Day {
  return wallClock(moment.getTime(), utcOffsetAt(moment)).slice(0, 10);
}

/** What a clock showed at a moment, as YYYY-MM-DDThh:mm:ss. */
export function wallClock(utcMs: number, utcOffset: number): string {
  return new Date(utcMs + utcOffset * MINUTE_MS).toISOString().slice(0, 19);
}

/** Days since 1970. Counting on the UTC calendar keeps daylight saving out of the arithmetic. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

export function numberedDay(number: number): Day {
  return wallClock(number * DAY_MS, 0).slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return numberedDay(dayNumber(day) + count);
}

export function nextMidnight(moment: Date): Date {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
}
