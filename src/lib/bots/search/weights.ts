/** Fitted weights are stored as whole numbers, in these parts of a unit of log-odds. */
const STEPS = 32;

export function packWeights(weights: Float32Array): number[] {
  return Array.from(weights, (weight) => Math.round(weight * STEPS));
}

/** Missing weights are 0, so that a new trait can be added before it is fitted. */
export function unpackWeights(stored: readonly number[], length: number): Float32Array {
  return Float32Array.from({ length }, (_, trait) => (stored.at(trait) ?? 0) / STEPS);
}
