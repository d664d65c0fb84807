import { expect, it } from 'vitest';
import { playDrill } from '../../../src/drills/autoplay';
import { DRILLS, drillsFor, findDrill } from '../../../src/drills/catalogue';
import { PERFECT } from '../../../src/drills/pilot/flaws';
import { GAMES } from '../../../src/drills/rule-sets';
import { addToDay, emptyDay } from '../../../src/progress/day-totals';
import { readSharedRun, writeSharedRun } from '../../../src/progress/files/shared-run';
import { planDay } from '../../../src/progress/plan';
import { decodeReplay, encodeReplay } from '../../../src/progress/replay-text';
import { stampRun } from '../../../src/progress/run';
import { isJudgedOnStrafing, showsSkill } from '../../../src/progress/tally';
import { makeRun } from '../../support/runs';

const QUAKE = { game: 'quake3', tickMs: 8 } as const;
const stamp = (attempt) => stampRun(attempt.result(), new Date(), crypto.randomUUID());
/** JSON has no −0, which makes no difference to movement. */
const asJson = (value) => JSON.parse(JSON.stringify(value));

it.each(GAMES)('every drill of %s is within the limits of a file', async (game) => {
  for (const drill of drillsFor(game)) {
    const attempt = playDrill(drill, { game, tickMs: 8 }, { ...PERFECT, wide: 4, wobble: 3 });
    const [run, { rules, course, tape }] = [stamp(attempt), attempt.replay()];
    const file = await writeSharedRun({ run, replay: encodeReplay(attempt.replay()) });
    const opened = await readSharedRun(file);
    expect(opened.run).toEqual(asJson(run));
    expect(decodeReplay(opened.replay)).toEqual({ rules, course: asJson(course), tape });
  }
});

it('knows which drills of the catalogue say nothing of strafing', () => {
  for (const { id, excused = [], rules, assists } of DRILLS) {
    expect(assists !== undefined || isJudgedOnStrafing(id) !== excused.includes('keys'), id).toBe(
      true,
    );
    expect(showsSkill(makeRun({ drill: id })), id).toBe(!rules?.strictCap);
  }
});

const play = (id, faults) => stamp(playDrill(findDrill(id), QUAKE, { ...PERFECT, ...faults }));

it.each([
  ['late jumps', { pressMs: 24 }, 'landing-window'],
  ['a wide angle', { wide: 9 }, 'lesson-mouse'],
  ['slow air-changes', { turnRate: 120 }, 'single-beat'],
])('the plan answers a pilot with %s', (_, flaws, drill) => {
  const lanes = [1, 2, 3].map(() => play('lane', flaws));
  // Yesterday's work, which asked for no strafing, must not be held against the angle.
  const unjudged = [1, 2, 3].map(() => play('landing-window', { wide: -10 }));
  const yesterday = [...lanes, ...unjudged].reduce(addToDay, emptyDay('2026-01-01'));
  expect(findDrill(planDay([yesterday], [], 'quake3-8').steps[1].drill)?.id).toBe(drill);
});
