// Runs in a page: see bundle.ts.
import { SoundCoach } from '../../src/audio/sound-coach';
import { DEFAULT_SETTINGS } from '../../src/settings/settings';

const RATE = 48_000;

/** Renders what the sound coach plays. Each step is a time in seconds, a method and its argument. */
export async function render(steps: [number, string, unknown][], settings = {}) {
  const context = new OfflineAudioContext(2, RATE, RATE);
  const coach = new SoundCoach(context, { ...DEFAULT_SETTINGS, ...settings });
  for (const [time, group] of Map.groupBy(steps, ([at]) => at)) {
    void context.suspend(time).then(() => {
      for (const [, method, argument] of group) coach[method](argument);
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  return [0, 1].map((channel) => Array.from(buffer.getChannelData(channel)).join());
}
