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
