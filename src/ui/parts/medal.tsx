import { MEDAL_NAMES, MEDALS, type Medal } from '../../drills/score';

/** One pip for each tier, so that the rank does not rest on its colour. */
export function MedalBadge({ medal }: { readonly medal: Medal }) {
  return (
    <span style={{ color: `var(--${medal})`, whiteSpace: 'nowrap' }}>
      <span aria-hidden="true">{'◆'.repeat(MEDALS.indexOf(medal) + 1)} </span>
      {MEDAL_NAMES[medal]}
    </span>
  );
}
