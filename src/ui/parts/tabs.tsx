import type { ComponentChildren, TargetedKeyboardEvent } from 'preact';
import { useId } from 'preact/hooks';
import './tabs.css';

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly current: Name;
  readonly onChange: (name: Name) => void;
  /** The content of the current tab. */
  readonly children: ComponentChildren;
}

const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Name extends string>(props: TabsProps<Name>) {
  const { label, names, current, onChange, children } = props;
  const id = useId();
  const currentIndex = names.indexOf(current);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    const index = (currentIndex + step + names.length) % names.length;
    onChange(names[index]!);
    event.currentTarget.querySelectorAll('button')[index]?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChange(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${currentIndex}`}>
        {children}
      </div>
    </>
  );
}
