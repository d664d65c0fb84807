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

/** Add one at a time, and only for a run that has none. */
export async function addReplay(
  change: Change,
  run: StoredRun,
  packed: ArrayBuffer,
): Promise<void> {
  if (!(await fileReplay(change, run, packed))) return;
  const counts = change.objectStore('counts');
  const count = await counts.get('expendable');
  if (count !== undefined) await counts.put(count + 1, 'expendable');
}

/** Call when a run has gained or lost its star or its place as a best. */
export async function refileReplay(change: Change, id: string): Promise<void> {
  const [entry, replay] = await Promise.all([
    change.objectStore('runs').get(id),
    change.objectStore('replays').get(id),
  ]);
  if (!entry || !replay) return;
  await fileReplay(change, entry.run, replay.packed);
  await change.objectStore('counts').clear();
}

export async function deleteReplay(change: Change, id: string): Promise<void> {
  await change.objectStore('replays').delete(id);
  await change.objectStore('counts').clear();
}

export async function dropOldReplays(change: Change): Promise<void> {
  const replays = change.objectStore('replays');
  const counts = change.objectStore('counts');
  const count = (await counts.get('expendable')) ?? (await replays.index('expendable').count());
  const excess = Math.max(0, count - RECENT_REPLAYS);
  const oldest = excess > 0 ? await replays.index('expendable').getAllKeys(null, excess) : [];
  await Promise.all([
    ...oldest.map((id) => replays.delete(id)),
    counts.put(count - excess, 'expendable'),
  ]);
}

/** Resolves with whether the replay is expendable. */
async function fileReplay(change: Change, run: StoredRun, packed: ArrayBuffer): Promise<boolean> {
  const isKept = run.starred || (await change.objectStore('bests').get(contestKey(run))) === run.id;
  const expendable = isKept ? undefined : run.order;
  await change.objectStore('replays').put({ packed, expendable }, run.id);
  return !isKept;
}
