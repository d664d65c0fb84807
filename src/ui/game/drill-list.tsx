import type { Drill } from '../../drills/drill';
import { KeyText } from './key-text';
import type { ViewProps } from './view';

const GROUPS: Readonly<Record<Drill['group'], string>> = { drill: 'Drills', lesson: 'Lessons' };

export function DrillList({ game, choice, labels }: ViewProps) {
  const offered = game.programme.offered();
  function pick({ id }: Drill): void {
    game.programme.pick(id);
    game.sheet.value = undefined;
  }
  return (
    <>
      {Object.entries(GROUPS).map(([group, title]) => (
        <section key={group} class="stack">
          <h2>{title}</h2>
          <div class="drill-list">
            {offered
              .filter((drill) => drill.group === group)
              .map((drill) => (
                <button
                  key={drill.id}
                  aria-current={drill === choice.drill}
                  onClick={() => pick(drill)}
                >
                  <strong>{drill.title}</strong>
                  <span class="quiet">
                    <KeyText text={drill.brief} labels={labels} />
                  </span>
                </button>
              ))}
          </div>
        </section>
      ))}
      <p>
        <button class="link" onClick={() => game.host.openLab()}>
          See why it works in the theory lab
        </button>
      </p>
    </>
  );
}
