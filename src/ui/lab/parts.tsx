import type { ComponentChildren } from 'preact';

interface SectionProps {
  readonly id: string;
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Section({ id, title, children }: SectionProps) {
  return (
    <section id={id} class="stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SliderProps {
  readonly label: string;
  /** The value in words. */
  readonly text: string;
  readonly range: readonly [min: number, max: number, step?: number];
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, text, range: [min, max, step = 1], value, onChange }: SliderProps) {
  return (
    <label class="lab-slider">
      <span>{label}</span>
      <span class="quiet" aria-hidden="true">
        {text}
      </span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
