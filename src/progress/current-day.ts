import { signal, type ReadonlySignal } from '@preact/signals-core';
import { localDay, MINUTE_MS, nextMidnight, type Day } from './day';

/** Today's date, for as long as the page lives. */
export function watchDay(now: () => Date): ReadonlySignal<Day> {
  const today = signal(localDay(now()));
  const check = (): void => {
    const moment = now();
    today.value = localDay(moment);
    // Timers stand still while the computer sleeps, and know nothing of a new clock or time zone.
    setTimeout(check, Math.min(nextMidnight(moment).getTime() - moment.getTime(), MINUTE_MS));
  };
  check();
  return today;
}
