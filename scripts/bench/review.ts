import { review, totalCost } from '$lib/analysis/review';
import { judge } from '$lib/bots/coaching';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { estimateOf } from '$lib/bots/search/race';
import { expertMove } from '$lib/bots/search/search';
import { pick, seededRandom, type Random } from '$lib/core/random';
import { NOBODY, type Move } from '$lib/games/game';
import { mighty } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import type { View } from '$lib/games/mighty/view';
import type { Replay } from '$lib/records/replay';

const HANDS = 25;
const SEAT = 0;

const PLAYERS: Record<string, (view: View, random: Random) => Move> = {
  Random: (view, random) => pick(view.legal, random),
  Novice: (view, random) => mightyBots.choose(view, 'novice', random),
  Expert: (view, random) => expertMove(mightyExpert, view, { seed: random(2 ** 32) }),
};

/** One player among four `club` bots. Every player gets the same deals. */
function handBy(player: (typeof PLAYERS)[string], number: number): Replay {
  const random = seededRandom(number);
  const deal = mighty.deal(PRESETS.nts, [], number % 5, random);
  const state = mighty.start(PRESETS.nts, deal);
  const moves: Replay['moves'] = [];
  for (let seat = mighty.toMove(state); seat !== NOBODY; seat = mighty.toMove(state)) {
    const view = mighty.view(state, seat);
    const move = seat === SEAT ? player(view, random) : mightyBots.choose(view, 'club', random);
    moves.push({ seat, move });
    mighty.apply(state, seat, move);
  }
  return { game: mighty, options: PRESETS.nts, deal, moves, state };
}

/** What the review charges three players a hand, and the processor time of the longest review. */
export async function benchReview(): Promise<Record<string, number>> {
  const figures: Record<string, number> = {};
  const seconds: number[] = [];
  for (const [name, player] of Object.entries(PLAYERS)) {
    const costs: number[] = [];
    for (let number = 0; number < HANDS; number++) {
      const hand = handBy(player, number);
      const before = process.cpuUsage();
      costs.push(totalCost(await review(hand, SEAT, judge)));
      const { user, system } = process.cpuUsage(before);
      seconds.push((user + system) / 1e6);
    }
    const { mean, error } = estimateOf(costs);
    Object.assign(figures, { [`reviewCostOf${name}`]: mean, [`reviewErrorOf${name}`]: error });
  }
  return { ...figures, reviewMeanSeconds: estimateOf(seconds).mean, reviewLongestSeconds: Math.max(...seconds) };
}
