import { Coach } from '../src/coach/coach';
import { reportOf } from '../src/coach/report';
import { Mover } from '../src/pmove/mover';
import { buildWorld } from '../src/pmove/world';
import type { Recording } from './recording';

/** Runs a recording past the coach on default settings. `summary` is what the replay command prints. */
export function coachRecording({ rules, brushes, heading, start, commands }: Recording) {
  const mover = new Mover(rules, buildWorld(brushes), start);
  const coach = new Coach(rules);
  for (const command of commands) coach.observe(mover.step(command), heading);
  coach.finish();

  const report = reportOf(coach);
  const { ideal, losses, rounding } = report.ledger;
  const summary = {
    origin: [...mover.player.origin],
    velocity: [...mover.player.velocity],
    technique: report.technique?.replace(/-(left|right)$/, '') ?? null,
    ideal: toThousandths(ideal),
    losses: Object.fromEntries(
      Object.entries(losses)
        .map(([cause, loss]) => [cause, toThousandths(loss)] as const)
        .filter(([, loss]) => loss !== 0),
    ),
    rounding: toThousandths(rounding),
    cues: coach.verdicts.flatMap(({ tick, fault }) => (fault ? [{ tick, fault }] : [])),
  };
  return { coach, report, summary };
}

function toThousandths(value: number): number {
  return Number(value.toFixed(3));
}
