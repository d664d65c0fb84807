/** `npm run bench [-- --json] [NAME...]`. docs/performance.md says what each figure is. */
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measureHistory } from './history';
import { measureGameSize, measureLaunch } from './launch';
import { measureFrames, measureResponses, measureSound } from './play';
import { measurePmove } from './pmove';
import { measureReview } from './review';
import { measureSoak } from './soak';

/** Output goes to stderr, which keeps stdout for the figures. */
const run = (...command: string[]) =>
  execFileSync('npm', ['run', '-s', ...command], { stdio: ['ignore', 2, 2] });

function measureZip() {
  run('package');
  const zip = readdirSync('dist').find((name) => /chrome.*\.zip$/.test(name));
  return { 'zip-kb': statSync(`dist/${zip}`).size / 1000 };
}

/** Each measurement, with the figures that it gives and the most that each may be. */
const IN_NODE = new Map([
  [measurePmove, { 'pmove-flat-us': 0.35, 'pmove-arena-us': 0.8, 'pmove-large-ratio': 1.5 }],
  [measureReview, { 'review-ms': 100, 'review-tenfold-ratio': null }],
  [measureZip, { 'zip-kb': 250 }],
]);
const IN_BROWSER = new Map([
  [measureFrames, { 'frame-median-ms': 0.5, 'frame-p99-ms': 1.5 }],
  [measureResponses, { 'input-frames': 0, 'restart-frames': 1 }],
  [measureSound, { 'cue-ms': 20, 'beat-error-ms': 4 }],
  [measureLaunch, { 'launch-ratio': 1.5, 'launch-script-ratio': null, 'launch-ms': null }],
  [measureGameSize, { 'game-kb': 60 }],
  [measureSoak, { 'soak-heap-mb': 2 }],
  [
    measureHistory,
    {
      'panel-ratio': 1.2,
      'panel-ms': null,
      'save-ratio': null,
      'save-ms': null,
      'all-time-trend-ms': null,
      'backup-mb': null,
      'backup-s': null,
      'backup-longest-task-ms': null,
      'import-s': null,
      'import-longest-task-ms': null,
    },
  ],
]);

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
});
const measurements = [...IN_NODE, ...IN_BROWSER];
const targets = Object.assign({}, ...measurements.map(([, figures]) => figures));
const names = positionals.length > 0 ? positionals : Object.keys(targets);
const unknown = names.filter((name) => !(name in targets));
if (unknown.length > 0) {
  console.error(
    `No such figure: ${unknown.join(', ')}. There are: ${Object.keys(targets).join(', ')}.`,
  );
  process.exit(2);
}

const needed = measurements.filter(([, figures]) => names.some((name) => name in figures));
if (needed.some(([measure]) => IN_BROWSER.has(measure))) run('setup:browsers');
const figures = {};
for (const [measure] of needed) Object.assign(figures, await measure());

const rounded = Object.fromEntries(
  names.map((name) => [name, Number(figures[name].toPrecision(3))]),
);
if (values.json) {
  console.log(JSON.stringify(rounded));
} else {
  const rowOf = (name: string) => {
    const target = targets[name];
    return {
      measured: rounded[name],
      ...(target !== null && { target, met: figures[name] <= target }),
    };
  };
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
}
