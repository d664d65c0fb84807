/** `npm run fuzz [-- RUNS [SEED]]`: the property tests, on far more cases than usual and a new seed. */
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const [runs = '5000', seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
console.log(`To repeat this run: npm run fuzz -- ${runs} ${seed}`);
const { status } = spawnSync('vitest run --project unit --testTimeout 0', {
  shell: true,
  stdio: 'inherit',
  env: { ...process.env, FUZZ_RUNS: runs, FUZZ_SEED: seed },
});
process.exitCode = status ?? 1;
