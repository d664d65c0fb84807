import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { QUAKE_3 } from '../../../src/pmove/rules';
import { addDays } from '../../../src/progress/day';
import { addToDay, emptyDay, recentForm } from '../../../src/progress/day-totals';
import { averageDay } from '../../../src/progress/figures';
import { planDay } from '../../../src/progress/plan';
import { rateSkill } from '../../../src/progress/ratings';
import { leaksOf, seriesOf, sidesOf, trendOf } from '../../../src/progress/trends';
import { ledger, makeRun } from '../../support/runs';

const ruleSet = 'quake3-8';
const runs = (count, changes = {}) => Array.from({ length: count }, () => makeRun(changes));
/** Each argument is the runs of one day. */
const daysOf = (...lists) =>
  lists.map((list, index) => list.reduce(addToDay, emptyDay(addDays('2026-01-01', index))));
const costly = (cause) => ({ prices: ledger({ wide: 20, [cause]: 200 }) });

describe('the plan', () => {
  it('sends a new player to the lane', () => {
    expect(planDay([], [], ruleSet)).toMatchObject({ next: 'lane', steps: [{ done: 0 }] });
  });

  it.each([
    ['jump-late', 'landing-window', /Jump timing .* 200 ups/],
    ['narrow', 'lesson-mouse', /angle .* 220 ups/],
    ['switch', 'single-beat', /Air-changes/],
    ['run-up', 'circle-jump', /run-up/],
  ])('answers %s with %s', (cause, drill, reason) => {
    const plan = planDay(daysOf(runs(5, costly(cause))), [], ruleSet);
    expect(plan.steps.map((step) => step.drill)).toEqual(['lane', drill, 'lane']);
    expect(plan.reason).toMatch(reason);
  });

  it('grows from a new player’s first three runs, and then holds still', () => {
    const first = runs(3, costly('jump-late'));
    const plan = planDay([], first, ruleSet);
    expect(plan.next).toBe('landing-window');
    expect(planDay([], [...first, ...runs(20, costly('switch'))], ruleSet)).toEqual(plan);
  });

  it('goes through its steps in order and ends on the lane', () => {
    const earlier = daysOf(runs(5, costly('jump-late')));
    const today = [];
    while (today.length < 15) today.push(makeRun({ drill: planDay(earlier, today, ruleSet).next }));
    expect(today.map(({ drill }) => drill)).toEqual([
      ...Array(3).fill('lane'),
      ...Array(8).fill('landing-window'),
      ...Array(4).fill('lane'),
    ]);
    expect(planDay(earlier, today, ruleSet).steps.map(({ done }) => done)).toEqual([3, 8, 3]);
  });

  it('counts no restart, no other rule set, and no test before the work', () => {
    const earlier = daysOf(runs(5));
    const done = (today) => planDay(earlier, today, ruleSet).steps.map((step) => step.done);
    expect(done([makeRun({ outcome: 'stopped' }), makeRun({ ruleSet: 'cpm-8' })])).toEqual([
      0, 0, 0,
    ]);
    expect(done(runs(6))).toEqual([3, 0, 0]);
  });

  it('forgets a fault that recent runs no longer show', () => {
    const earlier = daysOf(runs(100, costly('jump-late')), runs(30, costly('switch')));
    expect(planDay(earlier, [], ruleSet).steps[1].drill).toBe('single-beat');
  });
});

const speeds = (mean, count, changes = {}) =>
  Array.from({ length: count }, (_, i) =>
    makeRun({ topSpeed: mean + (i % 2 ? 30 : -30), ...changes }),
  );

const trend = (...lists) => trendOf(daysOf(...lists), { ruleSet }, 'topSpeed');

describe('a trend', () => {
  it('is claimed for a clear change', () => {
    expect(trend(speeds(800, 10), speeds(900, 10))).toEqual({ kind: 'changed', by: 100 });
    expect(trend(speeds(900, 10), speeds(800, 10))).toEqual({ kind: 'changed', by: -100 });
  });

  it('is not claimed from few runs, one day, or a change within the scatter', () => {
    expect(trend(speeds(500, 9), speeds(900, 40)).kind).toBe('too-few-runs');
    expect(trend([...speeds(500, 20), ...speeds(900, 20)]).kind).toBe('too-few-runs');
    expect(trend(speeds(800, 10), speeds(820, 10)).kind).toBe('steady');
  });

  it('is not made by playing more of a faster drill', () => {
    const slow = { drill: 'circle-jump' };
    const before = [...speeds(450, 40, slow), ...speeds(900, 4)];
    expect(trend(before, [...speeds(450, 4, slow), ...speeds(900, 40)]).kind).toBe('steady');
  });

  it('is seldom found in noise', () => {
    const noise = fc.sample(fc.noBias(fc.integer({ min: 700, max: 1000 })), {
      numRuns: 200 * 30,
      seed: 1,
    });
    const day = () => noise.splice(0, 15).map((topSpeed) => makeRun({ topSpeed }));
    const claims = Array.from({ length: 200 }, () => trend(day(), day()).kind);
    expect(claims.filter((kind) => kind === 'changed').length).toBeLessThan(5);
  });

  it('is drawn a day at a time for a month, and in stretches for longer', () => {
    const days = daysOf(...Array.from({ length: 365 }, (_, day) => [makeRun({ topSpeed: day })]));
    expect(seriesOf(days.slice(0, 3), { ruleSet }, 'topSpeed').means).toEqual([0, 1, 2]);
    const { means } = seriesOf(days, { ruleSet }, 'topSpeed');
    expect([means.length, means.at(-1)]).toEqual([53, 361]);
    expect(seriesOf(days, { ruleSet, drill: 'aim' }, 'topSpeed').means).toEqual([]);
  });
});

const twoFaults = (count) =>
  daysOf(runs(count, costly('jump-late')), runs(count, costly('collision')));

it('ranks leaks by price, with their change once there are runs enough', () => {
  expect(leaksOf(twoFaults(10), { ruleSet })).toEqual([
    { cause: 'jump-late', price: 100, change: -200 },
    { cause: 'collision', price: 100, change: 200 },
    { cause: 'wide', price: 20, change: 0 },
  ]);
  expect(leaksOf(twoFaults(9), { ruleSet })[0].change).toBeUndefined();
  expect(leaksOf([], { ruleSet })).toEqual([]);
});

const sides = (list) => sidesOf(daysOf(list), { ruleSet });

it('names a weaker side only with runs enough', () => {
  const lopsided = { right: { gained: 200, ideal: 500 } };
  expect(sides(runs(10, lopsided))).toEqual({ left: 0.6, right: 0.4, weaker: 'right' });
  expect(sides(runs(9, lopsided)).weaker).toBeUndefined();
  expect(sides(runs(10)).weaker).toBe('neither');
});

const rate = (skill, list) => rateSkill(skill, recentForm(daysOf(list), ruleSet), QUAKE_3);

describe('a rating', () => {
  it.each([
    ['angle', 71, 'silver', { rank: 'gold', distance: 11 }],
    ['air-changes', 80, 'silver', { rank: 'gold', distance: 4 }],
    ['jump-timing', 80, 'silver', { rank: 'gold', distance: 6 }],
    ['circle-jump', 67, 'silver', { rank: 'gold', distance: 7 }],
  ])('for %s has points, a rank and the distance to the next', (skill, points, rank, next) => {
    expect(rate(skill, runs(5))).toEqual({ points, rank, next });
  });

  it('tops out for flawless play', () => {
    const top = { points: 100, rank: 'platinum', next: undefined };
    expect(rate('angle', runs(5, { losses: ledger() }))).toEqual(top);
  });

  it('is withheld for few runs, assisted runs, and air-changes without strafing', () => {
    const noStrafing = { air: { gained: 0, ideal: 900 }, losses: ledger({ keys: 900 }) };
    expect(rate('angle', runs(4))).toBeUndefined();
    expect(rate('angle', runs(9, { assisted: true }))).toBeUndefined();
    expect(rate('air-changes', runs(9, noStrafing))).toBeUndefined();
    expect(rate('air-changes', runs(9, { right: { gained: 0, ideal: 0 } }))).toBeUndefined();
    expect(rate('angle', runs(9, noStrafing))).toMatchObject({ points: 0, rank: undefined });
  });
});

it('averages days, taking each day’s highest speed', () => {
  const days = daysOf(
    [makeRun(), makeRun({ topSpeed: 1100 })],
    runs(2),
    runs(2, { assisted: true }),
  );
  expect(averageDay(days, ruleSet)).toEqual({
    minutes: expect.closeTo(0.3),
    runs: 2,
    topSpeed: 1000,
    efficiency: expect.closeTo(0.6),
    cleanRate: expect.closeTo(0.8),
  });
  expect(Object.values(averageDay([], ruleSet))).toEqual(Array(5).fill(null));
});
