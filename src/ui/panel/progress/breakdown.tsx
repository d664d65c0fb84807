import { useMemo } from 'preact/hooks';
import { CAUSE_NAMES } from '../../../coach/causes';
import type { DayTotals, Scope } from '../../../progress/day-totals';
import { leaksOf, sidesOf } from '../../../progress/trends';
import { formatNumber, formatPercent, formatSigned } from '../../format';
import { Bar, Section } from '../parts';

interface BreakdownProps {
  readonly days: readonly DayTotals[];
  readonly scope: Scope;
}

const SIDE_VERDICTS = {
  left: 'Your left is the weaker side.',
  right: 'Your right is the weaker side.',
  neither: 'Your two sides are even.',
} as const;

export function Leaks({ days, scope }: BreakdownProps) {
  const leaks = useMemo(() => leaksOf(days, scope), [days, scope]);
  const [worst] = leaks;
  if (!worst) return null;
  const hasChanges = worst.change !== undefined;
  return (
    <Section title="Where your speed goes">
      <table class="breakdown">
        <thead>
          <tr>
            <th scope="col">Cause</th>
            <th scope="col">ups a run</th>
            {hasChanges && <th scope="col">Change</th>}
          </tr>
        </thead>
        <tbody>
          {leaks.map(({ cause, price, change }) => (
            <tr key={cause}>
              <th scope="row">
                {CAUSE_NAMES[cause]}
                <Bar share={price / worst.price} tone="warm" />
              </th>
              <td>{formatNumber(price)}</td>
              {change !== undefined && <td>{formatSigned(change)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

export function LeftAndRight({ days, scope }: BreakdownProps) {
  const sides = useMemo(() => sidesOf(days, scope), [days, scope]);
  if (!sides) return null;
  return (
    <Section title="Left against right" aside="Efficiency">
      <div class="sides">
        {(['left', 'right'] as const).map((side) => (
          <div key={side} class="stack tight">
            <p>
              {side === 'left' ? 'Left' : 'Right'} <strong>{formatPercent(sides[side])}</strong>
            </p>
            <Bar share={sides[side]} />
          </div>
        ))}
      </div>
      {sides.weaker && <p class="quiet">{SIDE_VERDICTS[sides.weaker]}</p>}
    </Section>
  );
}
