import type { Move } from '$lib/games/game';
import { ACE, JOKER, KING, NO_TRUMP, isJoker, isPointCard, mightyFor } from '$lib/games/mighty/cards';
import { rankOf, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { killerOf, layoutOf } from '$lib/games/mighty/layout';
import { contractRange } from '$lib/games/mighty/phases/exchange';
import { NO_MOVE, contract, discard, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder, type Options } from '$lib/games/mighty/options';
import type { View } from '$lib/games/mighty/view';
import { expectedPoints, topRun } from './hand-value';
import { prospectOf } from './prospect';
import type { Style } from './style';
import { best } from './weigh';

/** How much less a declarer wants to keep a card for its being a point. */
export function worthOfBurying(options: Options): number {
  if (layoutOf(options).drafts) return 0;
  if (options.discardsCountFor === 'defenders') return -1.6;
  // In the shortest deck a void is worth more than a banked point.
  return options.seats === 3 ? 0.6 : 1.6;
}

/** How much the declarer wants to keep a card. */
function worthKeeping(view: View, style: Style, hand: readonly Card[], trump: Trump, card: Card): number {
  const mighty = mightyFor(trump);
  const isKiller = card === killerOf(view.options, trump);
  const rank = rankOf(card) / ACE;
  if (card === mighty || isJoker(card)) return 30;
  if (suitOf(card) === trump) return 20 + rank;
  if (!style.plansDiscards) return isKiller && !hand.includes(JOKER) ? 0.9 : rank;

  const run = topRun(hand, suitOf(card), trump);
  if (run.includes(card)) return 10 + rank;
  // The killer can fetch a defender's joker, unless the joker's holder is to be called as friend.
  if (isKiller && !hand.includes(JOKER) && (!hand.includes(mighty) || view.options.seats === 3)) return 5;
  const suit = hand.filter((held) => suitOf(held) === suitOf(card) && held !== mighty);
  const point = isPointCard(card) ? -worthOfBurying(view.options) : 0;
  const guardedKing = rankOf(card) === KING && suit.length > 1 ? 1 : 0;
  const length = (trump === NO_TRUMP ? 1 : 0.6) * suit.length;
  return length + point + guardedKing + (run.length > 0 ? 0.5 : 0) + 0.1 * rank;
}

/** The discards for this trump, with those already made. */
function discardsFor(view: View, style: Style, trump: Trump): Card[] {
  const discards = [...view.discards];
  while (discards.length < layoutOf(view.options).kitty) {
    const hand = view.hand.filter((card) => !discards.includes(card));
    discards.push(best(hand, (card) => -worthKeeping(view, style, hand, trump, card)));
  }
  return discards;
}

/** The final contract that scores best, with the discards that go with it. */
export function planExchange(view: View, style: Style): { contract: Move; discards: Card[] } {
  const { options } = view;
  const bid = view.bid?.move ?? NO_MOVE;
  const plans = trumpsUnder(options).flatMap((trump) => {
    const discards = discardsFor(view, style, trump);
    const hand = view.hand.filter((card) => !discards.includes(card));
    const expected = expectedPoints(options, hand, trump, discards);
    const [least, most] = contractRange(options, bid, trump);
    return Array.from({ length: most - least + 1 }, (_, extra) => {
      const reluctance = trump !== trumpOf(bid) ? style.toChangeTrump : extra > 0 ? style.toRaise : 0;
      const { score } = prospectOf(options, expected, trump, least + extra);
      return { contract: contract(trump, least + extra), discards, score: score - reluctance };
    });
  });
  return best(plans, (plan) => plan.score);
}

export function chooseDiscard(view: View, style: Style): Move {
  return discard(planExchange(view, style).discards[view.discards.length]);
}

export function chooseContract(view: View, style: Style): Move {
  return planExchange(view, style).contract;
}
