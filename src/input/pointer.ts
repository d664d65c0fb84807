/**
 * Resolves with how many screen pixels make one unit of `movementX`. Without raw input, browsers
 * report movement in units that change with the display's scale, and in Firefox with page zoom too.
 */
export type PixelsPerUnit = () => Promise<number>;

export interface PointerLock {
  /** The movement is the mouse's own counts, untouched by the system's pointer speed. */
  readonly isRaw: boolean;
  /** What to multiply each sample by, so that the turn depends on neither zoom nor scale. */
  readonly countsPerUnit: number;
}

/** Call from a click or a key press. Rejects if the browser refuses. */
export async function lockPointer(
  element: Element,
  pixelsPerUnit: PixelsPerUnit,
): Promise<PointerLock> {
  try {
    await element.requestPointerLock({ unadjustedMovement: true });
    return { isRaw: true, countsPerUnit: 1 };
  } catch (error) {
    if ((error as DOMException).name !== 'NotSupportedError') throw error;
  }
  const [countsPerUnit] = await Promise.all([pixelsPerUnit(), element.requestPointerLock()]);
  return { isRaw: false, countsPerUnit };
}

/** Visits every report that the browser merged into one event, each with its own time. */
export function forEachMouseSample(
  event: PointerEvent,
  visit: (x: number, y: number, time: number) => void,
): void {
  const samples = event.getCoalescedEvents();
  // The list is empty for an event that stands only for itself.
  if (samples.length === 0) samples.push(event);
  for (const sample of samples) visit(sample.movementX, sample.movementY, sample.timeStamp);
}
