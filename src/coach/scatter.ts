/** Being off in one direction and being inconsistent need different cures, so they are kept apart. */
export interface Scatter {
  /** The mean. */
  readonly bias: number;
  /** The standard deviation. */
  readonly spread: number;
}

export class Tally {
  private count = 0;
  private sum = 0;
  private sumOfSquares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
  }

  scatter(): Scatter | null {
    if (this.count === 0) return null;
    const bias = this.sum / this.count;
    return { bias, spread: Math.sqrt(Math.max(0, this.sumOfSquares / this.count - bias * bias)) };
  }
}
