import { type Move } from '$lib/games/game';
import { NO_TRUMP, isPointCard, suitOf } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { Kind, PASS, kindOf, trumpOf } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { strengthOf } from '$lib/games/mighty/phases/tricks';
import { finishOf, isMade } from '$lib/games/mighty/scoring';
import type { State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { seededRandom } from '../../src/lib/core/random';
import type { Rivalry } from './contest';
import { ratioOf } from './estimate';
import { everySeat, playOut, type Player } from './mighty-players';

/** What is counted in a hand, in the order in which it is kept. */
const COUNTS = ['played', 'made', 'bids', 'jumps', 'shortBids', 'gifts'] as const;
type Count = (typeof COUNTS)[number];

const SHARES: [label: string, counted: Count, of: Count][] = [
  ['contracts made', 'made', 'played'],
  ['unforced bids that jump a level', 'jumps', 'bids'],
  ['unforced bids on three trumps or fewer', 'shortBids', 'bids'],
  ['hands with a needless point given', 'gifts', 'played'],
];

/** A defender, last to play, puts a point on the declarer's trick while holding a blank of that suit. */
function isGift(state: State, { legal, hand }: View, card: Move): boolean {
  const { toMove, declarer, friend } = state;
  if (state.place !== state.layout.players - 1 || toMove === declarer || toMove === friend) return false;
  if (state.winner !== declarer || !isPointCard(card) || strengthOf(state, card) > state.winningStrength) return false;
  return hand.some((other) => suitOf(other) === suitOf(card) && !isPointCard(other) && legal.includes(other));
}

/** How a table of one player behaves. */
export function conductRivalry(options: Options, player: Player): Rivalry {
  return {
    playDeal(seed) {
      const counts = { played: 0, made: 0, bids: 0, jumps: 0, shortBids: 0, gifts: 0 };
      const watched: Player = (view, random, state) => {
        const move = player(view, random, state);
        if (view.phase === 'tricks' && isGift(state, view, move)) counts.gifts = 1;
        if (kindOf(move) !== Kind.bid || !view.legal.includes(PASS)) return move;
        const trumps = view.hand.filter((card) => suitOf(card) === trumpOf(move));
        counts.bids++;
        counts.jumps += Number(view.legal.includes(move - 1));
        counts.shortBids += Number(trumpOf(move) !== NO_TRUMP && trumps.length <= 3);
        return move;
      };
      const random = seededRandom(seed);
      const end = playOut(
        mighty.start(options, dealCards(options, seed % options.seats, random)),
        everySeat(watched),
        random,
      );
      counts.played = Number(end.phase === 'over');
      counts.made = counts.played && Number(isMade(end.layout, finishOf(end)));
      return COUNTS.map((name) => counts[name]);
    },
    rowsOf(deals) {
      const column = (name: Count): number[] => deals.map((counts) => counts[COUNTS.indexOf(name)]);
      return SHARES.map(([label, counted, of]) => ({ label, unit: 'share', ...ratioOf(column(counted), column(of)) }));
    },
  };
}
