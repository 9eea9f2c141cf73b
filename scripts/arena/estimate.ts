export interface Estimate {
  mean: number;
  /** Half the width of the 95% interval. */
  margin: number;
}

const Z_95 = 1.96;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Takes one value for each deal: the hands played from one deal are not independent of each other. */
export function meanOf(values: readonly number[]): Estimate {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, margin: Z_95 * Math.sqrt(variance / values.length) };
}

/** A share of events that come several to a deal: for each deal, how many counted and how many there were. */
export function ratioOf(counted: readonly number[], events: readonly number[]): Estimate {
  const mean = sum(counted) / sum(events);
  const { margin } = meanOf(counted.map((count, deal) => count - mean * events[deal]));
  return { mean, margin: (margin * events.length) / sum(events) };
}

export function dot(left: readonly number[], right: readonly number[]): number {
  return left.reduce((total, value, at) => total + value * right[at], 0);
}
