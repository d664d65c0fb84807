import type { ReplayText } from '../replay-text';
import { contestKey, type StoredRun } from '../run';
import type { Change } from './database';

/** How many replays are kept besides those of bests and starred runs. */
export const RECENT_REPLAYS = 500;

export function packReplay(text: ReplayText): Promise<ArrayBuffer> {
  const stream = new Response(text).body!.pipeThrough(new CompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

export function unpackReplay(packed: ArrayBuffer): Promise<ReplayText> {
  const stream = new Response(packed).body!.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).text();
}

export async function putReplay(
  change: Change,
  run: StoredRun,
  packed: ArrayBuffer,
): Promise<void> {
  const isKept = run.starred || (await change.objectStore('bests').get(contestKey(run))) === run.id;
  const expendable = isKept ? undefined : run.order;
  await change.objectStore('replays').put({ packed, expendable }, run.id);
}

/** Call when a run has gained or lost its star or its place as a best. */
export async function refileReplay(change: Change, id: string): Promise<void> {
  const [entry, replay] = await Promise.all([
    change.objectStore('runs').get(id),
    change.objectStore('replays').get(id),
  ]);
  if (entry && replay) await putReplay(change, entry.run, replay.packed);
}

export async function dropOldReplays(change: Change): Promise<void> {
  const replays = change.objectStore('replays');
  const excess = (await replays.index('expendable').count()) - RECENT_REPLAYS;
  if (excess <= 0) return;
  const oldest = await replays.index('expendable').getAllKeys(null, excess);
  await Promise.all(oldest.map((id) => replays.delete(id)));
}
