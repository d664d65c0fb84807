import { useRef, useState } from 'preact/hooks';
import { importBackup, writeBackup } from '../../../progress/files/backup';
import { FILE_KINDS, type OnProgress } from '../../../progress/files/container';
import { writeCsv } from '../../../progress/files/csv';
import { readAllRuns } from '../../../progress/store/reads';
import type { Settings } from '../../../settings/settings';
import { formatNumber, plural } from '../../format';
import { download } from '../download';
import { JobStatus } from '../job-status';
import { FileButton, Section } from '../parts';
import { useServices } from '../services';
import { useJob, type Job } from '../use-job';
import './data.css';

export function DataTab({ job }: { readonly job: Job }) {
  const { history, settings, today } = useServices();
  const [backedUpSettings, setBackedUpSettings] = useState<Settings>();
  const csvJob = useJob();
  const isBusy = [job, csvJob].some(({ state }) => state.value.kind === 'working');
  const offeredSettings =
    JSON.stringify(backedUpSettings) !== JSON.stringify(settings.current.value) && backedUpSettings;

  async function backUp(onProgress: OnProgress): Promise<string> {
    const name = `strafe-coach-${today.value}.strafe-backup`;
    download(await writeBackup(await history.database(), settings.current.value, onProgress), name);
    return `Look for ${name} in your downloads.`;
  }

  async function restore(file: File, onProgress: OnProgress): Promise<string> {
    setBackedUpSettings(undefined);
    const imported = await importBackup(file, (batch) => history.merge(batch), onProgress);
    setBackedUpSettings(imported.settings);
    const known = imported.runs - imported.newRuns;
    const added = `Added ${plural(imported.newRuns, 'run')}.`;
    return known === 0 ? added : `${added} You already had ${formatNumber(known)}.`;
  }

  async function exportCsv(onProgress: OnProgress): Promise<void> {
    const runs = readAllRuns(await history.database(), onProgress);
    download(await writeCsv(runs), `strafe-coach-runs-${today.value}.csv`);
  }

  return (
    <>
      <Section title="Backup">
        <p class="quiet">
          Your runs, replays and settings live only in this browser, and go if the extension is
          removed. Importing merges, so nothing counts twice. Up to{' '}
          {FILE_KINDS.backup.maxBytes / 1e6} MB.
        </p>
        <div class="row">
          <button disabled={isBusy} onClick={() => job.run(backUp, 'Backing up…')}>
            Save a backup
          </button>
          <FileButton
            label="Import a backup"
            disabled={isBusy}
            onFile={(file) => job.run((onProgress) => restore(file, onProgress), 'Importing…')}
          />
        </div>
        <JobStatus job={job} />
        {offeredSettings && (
          <p class="quiet">
            Its settings differ from yours.{' '}
            <button class="link" onClick={() => job.run(() => settings.update(offeredSettings))}>
              Use the backup’s settings
            </button>
          </p>
        )}
      </Section>
      <Section title="Spreadsheet">
        <p class="quiet">A row for every run.</p>
        <div class="row">
          <button disabled={isBusy} onClick={() => csvJob.run(exportCsv, 'Exporting…')}>
            Export CSV
          </button>
        </div>
        <JobStatus job={csvJob} />
      </Section>
      <Erase disabled={isBusy} backUp={backUp} />
    </>
  );
}

function Erase(props: {
  readonly disabled: boolean;
  readonly backUp: (onProgress: OnProgress) => Promise<string>;
}) {
  const { history } = useServices();
  const dialog = useRef<HTMLDialogElement>(null);
  const backupJob = useJob();
  const eraseJob = useJob();
  const isBackingUp = backupJob.state.value.kind === 'working';

  async function erase(): Promise<string> {
    dialog.current!.close();
    await history.erase();
    return 'Everything was erased.';
  }

  return (
    <Section title="Start afresh">
      <div class="row">
        <button
          class="danger"
          disabled={props.disabled}
          onClick={() => dialog.current!.showModal()}
        >
          Erase everything…
        </button>
      </div>
      <JobStatus job={eraseJob} />
      <dialog ref={dialog} class="card erase" aria-label="Erase everything?">
        <div class="stack">
          <h2>Erase everything?</h2>
          <p class="quiet">
            Every run, replay, best and setting goes. Only a backup can bring them back.
          </p>
          <button
            class="primary"
            disabled={isBackingUp}
            onClick={() => backupJob.run(props.backUp, 'Backing up…')}
          >
            Save a backup first
          </button>
          <JobStatus job={backupJob} />
          <div class="row spread">
            <button onClick={() => dialog.current!.close()}>Cancel</button>
            <button
              class="danger"
              disabled={isBackingUp}
              onClick={() => eraseJob.run(erase, 'Erasing…')}
            >
              Erase
            </button>
          </div>
        </div>
      </dialog>
    </Section>
  );
}
