import { ALL_POINTS, NO_TRUMP, type Trump } from '$lib/games/mighty/cards';
import type { Options } from '$lib/games/mighty/options';
import { signedUnit } from '$lib/games/mighty/scoring';

/** How a contract looks to its declarer. */
export interface Prospect {
  /** Of making it. */
  chance: number;
  /** The mean score, with a friend. */
  score: number;
}

/** The higher, the closer the points taken stay to those expected. */
const STEADINESS = 22;
/** No-trump hands vary more than their traits show, and those that look best are overrated by about this much. */
const NO_TRUMP_CAUTION = 0.8;

/** The chance of each total from 0 to 20: a beta-binomial with this mean. */
function spread(expected: number): number[] {
  const share = Math.min(0.96, Math.max(0.1, expected / ALL_POINTS));
  const weights = [1];
  for (let won = 0; won < ALL_POINTS; won++) {
    const lost = ALL_POINTS - won;
    const ratio = (lost * (won + share * STEADINESS)) / ((won + 1) * (lost - 1 + (1 - share) * STEADINESS));
    weights.push(weights[won] * ratio);
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** Prices a contract by the scoring in force, for a hand that expects these points. */
export function prospectOf(options: Options, expected: number, trump: Trump, contract: number): Prospect {
  const prospect = { chance: 0, score: 0 };
  spread(expected - (trump === NO_TRUMP ? NO_TRUMP_CAUTION : 0)).forEach((chance, points) => {
    if (points >= contract) prospect.chance += chance;
    prospect.score += 2 * chance * signedUnit(options, { contract, trump, points, openSolo: false });
  });
  return prospect;
}
