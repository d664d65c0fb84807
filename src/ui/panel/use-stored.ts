import { useLayoutEffect, useState } from 'preact/hooks';
import type { Database } from '../../progress/store/database';
import { readRecent, type Recent } from '../../progress/store/reads';
import { useServices } from './services';

type Outcome<Value> = { readonly value?: Value } | { readonly error: unknown };

/**
 * Something read from the history, and read again when that or `inputs` change. The last value
 * stays until the next is there. A failed read is thrown, for <Guard> to show.
 */
export function useStored<Value>(
  read: (database: Database) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Value | undefined {
  const { history } = useServices();
  const [outcome, setOutcome] = useState<Outcome<Value>>({});

  useLayoutEffect(() => {
    let isWanted = true;
    let reads = Promise.resolve();
    // An import changes the history faster than it can be read, so only the latest change is.
    const readAt = async (revision: number): Promise<void> => {
      if (!isWanted || revision !== history.revision.peek()) return;
      const next = await history
        .database()
        .then(read)
        .then(
          (value) => ({ value }),
          (error: unknown) => ({ error }),
        );
      if (isWanted) setOutcome(next);
    };
    const unsubscribe = history.revision.subscribe((revision) => {
      reads = reads.then(() => readAt(revision));
    });
    return () => {
      isWanted = false;
      unsubscribe();
    };
  }, inputs);

  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}

export function useRecent(): Recent | undefined {
  const today = useServices().today.value;
  return useStored((database) => readRecent(database, today), [today]);
}
