import type { LandingStep } from '../../lab/landing';
import { formatNumber, formatSigned } from '../format';
import { pathThrough, type Point } from './drawing';

interface LandingFigureProps {
  readonly title: string;
  readonly steps: readonly LandingStep[];
  readonly index: number;
  /** The height at the top of the figure. */
  readonly ceiling: number;
}

const PHASE_NAMES: Readonly<Record<LandingStep['phase'], string>> = {
  falling: 'Falling',
  touchdown: 'Touches down',
  friction: 'Friction',
  jump: 'Jumps',
  rising: 'Rising',
};

/** A landing from the side, with a dot for each tick and a cross under each tick of friction. */
export function LandingFigure({ title, steps, index, ceiling }: LandingFigureProps) {
  const points = steps.map(({ height }, at): Point => {
    return [12 + (276 * at) / (steps.length - 1), -7 - (80 * height) / ceiling];
  });
  const { phase, speed } = steps[index]!;
  const change = speed - steps[0]!.speed;

  return (
    <figure class="lab-landing">
      <h3>{title}</h3>
      <svg viewBox="0 -100 300 122" aria-hidden="true">
        <path class="faint thin" d="M0,0H300" />
        <path class="rule" d={pathThrough(...points)} />
        {points.map(([x, y], at) => {
          const step = steps[at]!;
          const kind =
            step.phase === 'friction' ? 'loss' : step.phase === 'jump' ? 'push' : 'faint';
          return (
            <g key={at} class={kind} opacity={at > index ? 0.35 : 1}>
              <circle class="solid" cx={x} cy={y} r={at === index ? 7 : 3} />
              {step.phase === 'friction' && <path class="stroke" d={`M${x - 4},8l8,8m0,-8l-8,8`} />}
            </g>
          );
        })}
      </svg>
      <figcaption class="row spread">
        <span>{PHASE_NAMES[phase]}</span>
        <span>
          {change < 0 && <span class="loss">{formatSigned(change)} </span>}
          <b>{formatNumber(speed)} ups</b>
        </span>
      </figcaption>
    </figure>
  );
}
