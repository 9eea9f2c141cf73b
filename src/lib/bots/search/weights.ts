/** Fitted weights are stored as whole numbers, in these parts of a unit of log-odds. */
export const WEIGHT_STEPS = 32;

/** Missing weights are 0, so that a new trait can be added before it is fitted. */
export function unpackWeights(stored: readonly number[], length: number): Float32Array {
  return Float32Array.from({ length }, (_, trait) => (stored.at(trait) ?? 0) / WEIGHT_STEPS);
}
