import browser from 'webextension-polyfill';
import { localDay, MINUTE_MS, nextMidnight } from '../../src/progress/day';
import type { Database } from '../../src/progress/store/database';
import type { SettingsStore } from '../../src/settings/store';

const MIDNIGHT_ALARM = 'midnight';

/** Shows the minutes left of today's goal on the toolbar button. Returns a function that updates it. */
export function showBadge(
  database: () => Promise<Database>,
  settings: Promise<SettingsStore>,
): () => void {
  async function draw(): Promise<void> {
    const { toolbarBadge, dailyGoalMinutes } = (await settings).current.value;
    if (!toolbarBadge) {
      await browser.action.setBadgeText({ text: '' });
      await browser.alarms.clear(MIDNIGHT_ALARM);
      return;
    }
    const now = new Date();
    const today = await (await database()).get('days', localDay(now));
    const minutesLeft = Math.ceil(dailyGoalMinutes - (today?.playedMs ?? 0) / MINUTE_MS);
    const isMet = minutesLeft <= 0;
    await browser.action.setBadgeBackgroundColor({ color: isMet ? '#047857' : '#526173' });
    await browser.action.setBadgeText({ text: isMet ? '✓' : `${minutesLeft}m` });
    await browser.alarms.create(MIDNIGHT_ALARM, { when: nextMidnight(now).getTime() });
  }

  let drawing = Promise.resolve();
  const update = (): void => {
    drawing = drawing.then(draw).catch(console.error);
  };
  browser.alarms.onAlarm.addListener(update);
  browser.runtime.onStartup.addListener(update);
  void settings.then(({ current }) => current.subscribe(update));
  return update;
}
