import { launchToBackground } from '../launch/messages';

/** Firefox reports mouse movement in CSS pixels. Chromium does too, but leaves page zoom out. */
export async function pixelsPerUnit(): Promise<number> {
  if (location.protocol === 'moz-extension:') return devicePixelRatio;
  // Without the extension behind it, a game can still be played at the usual zoom.
  return devicePixelRatio / (await launchToBackground.send('pageZoom').catch(() => 1));
}
