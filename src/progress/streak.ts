/** Every day with a run, by day number, with the UTC offset in minutes at which it was played. */
export type PlayedDays = Map<number, number>;

/** A clock that jumps this far ahead has been carried over the date line, which skips a date. */
const DATE_LINE_MINUTES = 12 * 60;

/** Days played in a row. Today does not break a streak until it is over. */
export function streakOn(today: number, utcOffset: number, played: PlayedDays): number {
  let streak = 0;
  // Crossing the date line the other way, the player may already have played tomorrow.
  let day = played.has(today + 1) ? today + 1 : today;
  let offset = played.get(day) ?? utcOffset;
  for (;;) {
    if (played.has(day)) streak++;
    const hasSkippedDate = offset - (played.get(day - 2) ?? Infinity) >= DATE_LINE_MINUTES;
    if (played.has(day - 1)) day -= 1;
    else if (hasSkippedDate) day -= 2;
    else return streak;
    offset = played.get(day)!;
  }
}
