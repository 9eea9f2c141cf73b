import { NO_TRUMP, type Trump } from '$lib/games/mighty/cards';
import { layoutOf, type Layout } from '$lib/games/mighty/layout';
import type { Options } from '$lib/games/mighty/options';
import { isMade, signedUnit } from '$lib/games/mighty/scoring';

/** How a contract looks to its declarer. */
export interface Prospect {
  /** Of making it. */
  chance: number;
  /** The mean score, with a friend where there is one. */
  score: number;
}

/** The higher, the closer the points taken stay to those expected. */
const STEADINESS = 22;
/** No-trump hands vary more than their traits show, and those that look best are overrated by about this much. */
const NO_TRUMP_CAUTION = 0.8;

/** The chance of each total from none to all: a beta-binomial with this mean. */
function spread(expected: number, all: number): number[] {
  const share = Math.min(0.96, Math.max(0.1, expected / all));
  const weights = [1];
  for (let won = 0; won < all; won++) {
    const lost = all - won;
    const ratio = (lost * (won + share * STEADINESS)) / ((won + 1) * (lost - 1 + (1 - share) * STEADINESS));
    weights.push(weights[won] * ratio);
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** How many units a declarer stakes. */
export function stakeOf({ players, hasFriend }: Layout): number {
  return players - (hasFriend ? 3 : 1);
}

/** Prices a contract by the scoring in force, for a hand that expects these points. */
export function prospectOf(options: Options, expected: number, trump: Trump, contract: number): Prospect {
  const layout = layoutOf(options);
  const prospect = { chance: 0, score: 0 };
  spread(expected - (trump === NO_TRUMP ? NO_TRUMP_CAUTION : 0), layout.points).forEach((chance, points) => {
    const finish = { contract, trump, points, openSolo: false };
    if (isMade(layout, finish)) prospect.chance += chance;
    prospect.score += stakeOf(layout) * chance * signedUnit(options, finish, layout);
  });
  return prospect;
}
