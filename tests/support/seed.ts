import * as fc from 'fast-check';

// `npm run fuzz` sets these to try new cases for longer; a failure prints the seed that repeats it.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 1999),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
