import { CAUSE_NAMES, CAUSES } from '../../coach/causes';
import { ledgerOf } from '../../coach/ledger';
import type { Subject } from '../../game/subject';
import { formatNumber, formatSigned } from '../format';
import { Part } from './part';

/** Where the speed went, from the first jump on. The run-up is shown by what it left undone. */
export function LedgerPicture({ subject: { run, report, advice } }: { readonly subject: Subject }) {
  const { prices } = report;
  const { startSpeed, ideal, losses, rounding, endSpeed } = ledgerOf(
    run.coach.trace,
    report.hops[0]!.hop.takeOff,
    report.hoppingTicks,
  );
  const causes = CAUSES.filter(
    (cause) => Math.abs(losses[cause]) >= 0.5 || prices[cause] >= 0.5,
  ).toSorted((a, b) => losses[b] - losses[a]);
  const largest = Math.max(1, ...causes.map((cause) => losses[cause]));
  const lost = CAUSES.reduce((sum, cause) => sum + losses[cause], 0);
  const books = `${formatNumber(startSpeed)} at take-off, ${formatSigned(ideal)} possible, ${formatSigned(-lost)} lost and ${formatSigned(rounding)} from snapping make ${formatNumber(endSpeed)} ups${report.hoppingTicks < run.ticks ? ' at your last landing' : ''}.`;
  return (
    <Part title="Where your speed went" note={books}>
      <table class="ledger">
        <thead>
          <tr>
            <th>Cause</th>
            <th colSpan={2}>Lost on the way</th>
            <th>Finish without it</th>
          </tr>
        </thead>
        <tbody>
          {causes.map((cause) => (
            <tr key={cause} class={cause === advice.cause ? 'costliest' : undefined}>
              <td>{CAUSE_NAMES[cause]}</td>
              <td class="ledger-bar">
                <span style={{ width: `${(100 * Math.max(0, losses[cause])) / largest}%` }} />
              </td>
              <td>{cause === 'run-up' ? '' : formatSigned(-losses[cause])}</td>
              <td>{formatNumber(endSpeed + prices[cause])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Part>
  );
}
