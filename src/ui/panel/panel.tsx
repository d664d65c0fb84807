import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plural } from '../format';
import { Tabs } from '../parts/tabs';
import { DataTab } from './data/data-tab';
import { Guard } from './guard';
import { HistoryTab } from './history/history-tab';
import { Links } from './parts';
import { ProgressTab } from './progress/progress-tab';
import { ServicesContext, useServices, type Services } from './services';
import { TodayTab } from './today/today-tab';
import { Welcome } from './today/welcome';
import { useJob } from './use-job';
import { useRecent } from './use-stored';
import './panel.css';

const TABS = ['Today', 'Progress', 'History', 'Data'] as const;
type Tab = (typeof TABS)[number];

const OUTBOX_RETRY_MS = 15_000;

export function Panel({ services }: { readonly services: Services }) {
  const [tab, setTab] = useState<Tab>('Today');
  // Held here, so that a long import carries on in view after a look at another tab.
  const dataJob = useJob();
  return (
    <ServicesContext.Provider value={services}>
      <main class="panel">
        <h1 class="visually-hidden">Strafe Coach</h1>
        <Tabs label="Views" names={TABS} current={tab} onChange={setTab}>
          <UnsavedRuns />
          <Guard>
            {tab === 'Data' ? (
              <DataTab job={dataJob} />
            ) : (
              <PlayTab tab={tab} onRestore={() => setTab('Data')} />
            )}
          </Guard>
        </Tabs>
        <Links />
      </main>
    </ServicesContext.Provider>
  );
}

function PlayTab(props: {
  readonly tab: Exclude<Tab, 'Data'>;
  readonly onRestore: () => void;
}): ComponentChildren {
  const recent = useRecent();
  if (!recent) return null;
  const welcome = recent.played.size === 0 && <Welcome onRestore={props.onRestore} />;
  if (props.tab === 'History') return <HistoryTab welcome={welcome} />;
  if (welcome) return welcome;
  return props.tab === 'Today' ? <TodayTab recent={recent} /> : <ProgressTab recent={recent} />;
}

/** The game that could not save a run may be long closed, so the panel tells and retries too. */
function UnsavedRuns() {
  const { history } = useServices();
  const [failure, setFailure] = useState({ runs: 0 });
  const retry = (): void => {
    history.emptyOutbox().then((runs) => setFailure({ runs }), console.error);
  };
  useEffect(retry, []);
  useEffect(() => {
    if (failure.runs === 0) return undefined;
    const timer = setTimeout(retry, OUTBOX_RETRY_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  if (failure.runs === 0) return null;
  return (
    <p class="problem" role="alert">
      {plural(failure.runs, 'run')} could not be added to your history yet. Is the disk full?{' '}
      <button class="link" onClick={retry}>
        Save now
      </button>
    </p>
  );
}
