import { readSharedRun } from '../../../progress/files/shared-run';
import { readSharedRuns } from '../../../progress/store/reads';
import { JobStatus } from '../job-status';
import { FileButton, Section } from '../parts';
import { useServices } from '../services';
import { useJob } from '../use-job';
import { useStored } from '../use-stored';
import { RaceButton, RunRow } from './run-row';

export function SharedRuns() {
  const { history, launch } = useServices();
  const runs = useStored(readSharedRuns) ?? [];
  const job = useJob();

  async function open(file: File): Promise<void> {
    launch({ kind: 'review', runId: await history.keepShared(await readSharedRun(file)) });
  }

  return (
    <Section title="Shared with you">
      <p class="quiet">Watch or race someone else’s run. It stays out of your stats.</p>
      {runs.length > 0 && (
        <ul class="plain runs">
          {runs.map((run) => (
            <RunRow key={run.id} run={run}>
              <div class="row">
                <RaceButton run={run} />
                <button class="small" onClick={() => job.run(() => history.delete(run.id))}>
                  Remove
                </button>
              </div>
            </RunRow>
          ))}
        </ul>
      )}
      <div class="row">
        <FileButton
          label="Open a shared run"
          disabled={job.state.value.kind === 'working'}
          onFile={(file) => job.run(() => open(file))}
        />
      </div>
      <JobStatus job={job} />
    </Section>
  );
}
