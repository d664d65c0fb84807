import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { StoredRun } from '../../../progress/run';
import type { Database } from '../../../progress/store/database';
import {
  readIdsWithReplay,
  readLatestRuns,
  readStarredRuns,
  type Place,
} from '../../../progress/store/reads';
import { RECENT_REPLAYS } from '../../../progress/store/replays';
import { Section } from '../parts';
import { useStored } from '../use-stored';
import { Bests } from './bests';
import { OwnRun } from './own-run';
import { SharedRuns } from './shared-runs';
import './history.css';

const PAGE_RUNS = 20;

/** `welcome` takes the place of the player's own runs while there are none. */
export function HistoryTab({ welcome }: { readonly welcome: ComponentChild }) {
  return (
    <>
      {welcome || <Bests />}
      <SharedRuns />
      {!welcome && <Runs />}
    </>
  );
}

function Runs() {
  const [isStarredOnly, setStarredOnly] = useState(false);
  const [upTo, setUpTo] = useState('');
  /** Where each page after the first starts. */
  const [pages, setPages] = useState<readonly Place[]>([]);
  const before = pages.at(-1) ?? endOf(upTo);

  const list = useStored(
    async (database: Database) => ({
      // One more than is shown tells whether there are older runs.
      runs: await (isStarredOnly ? readStarredRuns : readLatestRuns)(
        database,
        PAGE_RUNS + 1,
        before,
      ),
      withReplay: await readIdsWithReplay(database),
    }),
    [isStarredOnly, upTo, pages],
  );
  if (!list) return null;
  const shown: readonly StoredRun[] = list.runs.slice(0, PAGE_RUNS);
  const hasOlder = list.runs.length > PAGE_RUNS;

  return (
    <Section title="Runs">
      <div class="row spread">
        <label class="row quiet">
          Up to
          <input
            type="date"
            value={upTo}
            onChange={({ currentTarget }) => {
              setUpTo(currentTarget.value);
              setPages([]);
            }}
          />
        </label>
        <button
          class="small"
          aria-pressed={isStarredOnly}
          onClick={() => {
            setStarredOnly(!isStarredOnly);
            setPages([]);
          }}
        >
          Starred
        </button>
      </div>
      {shown.length === 0 && <p class="quiet">No runs here.</p>}
      <ul class="plain runs">
        {shown.map((run) => (
          <OwnRun key={run.id} run={run} hasReplay={list.withReplay.has(run.id)} />
        ))}
      </ul>
      {(hasOlder || pages.length > 0) && (
        <div class="row spread">
          <button
            class="small"
            disabled={pages.length === 0}
            onClick={() => setPages(pages.slice(0, -1))}
          >
            Newer
          </button>
          <button
            class="small"
            disabled={!hasOlder}
            onClick={() => setPages([...pages, shown.at(-1)!])}
          >
            Older
          </button>
        </div>
      )}
      <p class="quiet">
        Every run’s figures are kept for good. Replays are kept for bests, starred runs and the
        latest {RECENT_REPLAYS}.
      </p>
    </Section>
  );
}

/** The place just after a date from the date field, which may be empty or far out of range. */
function endOf(date: string): Place | undefined {
  const order = Date.parse(`${date}T24:00`);
  return date && !Number.isNaN(order) ? { order, id: '' } : undefined;
}
