export function percentile(values: number[], share: number) {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(share * values.length))
  ];
}

/** The first few of anything pay for compiling and for cold caches. */
const WARM_UPS = 4;

export async function medianOf(count: number, measure: () => Promise<number> | number) {
  const values = [];
  while (values.length < WARM_UPS + count) values.push(await measure());
  return percentile(values.slice(WARM_UPS), 0.5);
}

/** Two medians whose measurements take turns, so that a busy minute does not skew their ratio. */
export async function mediansOf<Subject>(
  count: number,
  pair: Subject[],
  measure: (subject: Subject) => Promise<number>,
) {
  const seconds: number[] = [];
  const first = await medianOf(count, async () => {
    seconds.push(await measure(pair[1]));
    return measure(pair[0]);
  });
  return [first, percentile(seconds.slice(WARM_UPS), 0.5)];
}
