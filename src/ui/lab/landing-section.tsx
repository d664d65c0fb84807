import { useMemo, useState } from 'preact/hooks';
import { FIRST_TICK, landingSteps, LAST_TICK } from '../../lab/landing';
import type { Setup } from '../../lab/setup';
import { formatSigned, plural } from '../format';
import { LandingFigure } from './landing-figure';
import { Section, Slider } from './parts';

const MOST_LATE_TICKS = 6;

export function LandingSection({ setup }: { readonly setup: Setup }) {
  const { rules, speed } = setup;
  const [tick, setTick] = useState(1);
  const [lateTicks, setLateTicks] = useState(1);
  const [onTime, late] = useMemo(
    () => [landingSteps(rules, speed, 0), landingSteps(rules, speed, lateTicks)] as const,
    [rules, speed, lateTicks],
  );
  const view = {
    index: tick - FIRST_TICK,
    ceiling: Math.max(...onTime.map(({ height }) => height)),
  };

  return (
    <Section id="landing" title="The one-tick window">
      <p>
        On the tick after you land, the game tries your <b class="push">jump</b> before it applies{' '}
        <b class="loss">friction</b>. If jump is down by then, you lose nothing. So release it after
        take-off, and press it again just before you land.
      </p>
      <div class="card stack">
        <div class="lab-pair lab-stacking" aria-live="polite">
          <LandingFigure title="In the window" steps={onTime} {...view} />
          <LandingFigure title={`${plural(lateTicks, 'tick')} late`} steps={late} {...view} />
        </div>
        <div class="lab-pair lab-stacking">
          <div class="lab-transport">
            <button onClick={() => setTick(tick === LAST_TICK ? FIRST_TICK : tick + 1)}>
              Step
            </button>
            <Slider
              label="Tick"
              text={tick === 0 ? 'touchdown' : formatSigned(tick)}
              range={[FIRST_TICK, LAST_TICK]}
              value={tick}
              onChange={setTick}
            />
          </div>
          <Slider
            label="Late by"
            text={`${lateTicks * rules.msec} ms`}
            range={[1, MOST_LATE_TICKS]}
            value={lateTicks}
            onChange={setLateTicks}
          />
        </div>
      </div>
      <p class="quiet">
        No movement keys are down. Without the window, even a perfect jump would be one tick late.
      </p>
    </Section>
  );
}
