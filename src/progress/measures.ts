/** The figures that each run adds to a tally, and that a trend can be drawn for. */
export const MEASURES = ['topSpeed', 'efficiency', 'cleanRate'] as const;
export type Measure = (typeof MEASURES)[number];

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  topSpeed: 'Top speed',
  efficiency: 'Efficiency',
  cleanRate: 'Clean landings',
};
