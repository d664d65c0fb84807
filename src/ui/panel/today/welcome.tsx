import { DRILLS } from '../../../drills/catalogue';
import { useServices } from '../services';

/** In place of every view of a history that is still empty. */
export function Welcome({ onRestore }: { readonly onRestore: () => void }) {
  const { launch } = useServices();
  return (
    <section class="card stack">
      <h2>Your first run takes ten seconds</h2>
      <p class="quiet">Then you will see here where your speed goes, and what to practise next.</p>
      <button class="primary" onClick={() => launch({ kind: 'plan' })}>
        Play your first drill
      </button>
      <button onClick={() => launch({ kind: 'drill', drill: DRILLS[0]!.id })}>
        Learn from the start
      </button>
      <p class="quiet">
        Played before?{' '}
        <button class="link" onClick={onRestore}>
          Restore a backup
        </button>
      </p>
    </section>
  );
}
