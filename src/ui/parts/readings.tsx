interface ReadingsProps {
  readonly values: Readonly<Record<string, string>>;
  /** How they are laid out. */
  readonly class: string;
}

/** Values by their names, in order. */
export function Readings({ values, class: layout }: ReadingsProps) {
  return (
    <dl class={layout}>
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
