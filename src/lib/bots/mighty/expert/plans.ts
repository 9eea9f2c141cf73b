import type { Move } from '$lib/games/game';
import { SUITS, addCard, emptySet, isJoker, mightyFor, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { Kind, NO_MOVE, PASS, argumentOf, contract, discard, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { trumpsUnder } from '$lib/games/mighty/options';
import { contractRange } from '$lib/games/mighty/phases/exchange';
import type { View } from '$lib/games/mighty/view';
import type { Random } from '$lib/core/random';
import type { Plan } from '../../search/decision';
import { planExchange } from '../exchange';
import { worthWith } from '../gathering';
import { expectedPoints } from '../hand-value';
import { mightyBots } from '../mighty-bots';
import { prospectOf } from '../prospect';
import { STYLES } from '../style';
import { best } from '../weigh';
import { SELF } from './characters';
import { TWIN, cardOddities, oddityOf } from './conduct';
import type { Deals } from './deals';
import { keepingFor, keepingWorth, shed } from './quick-exchange';

export interface Line extends Plan {
  /** The seat's next moves, which nobody can interrupt. */
  steps: Move[];
}

/** A trump is worth a look if it promises within this many points of the best. */
const NEAR_BEST = 1.5;
const HIGHEST_JUMP = 2;
/** Discards are chosen among this many cards: in the likeliest trump, and in another. */
const SPARE_CARDS = [7, 5];
/** Of those sets, this many that look best are played out. */
const SETS_TO_TRY = 12;
const CARDS_TO_NAME = 4;

const lineOf = (move: Move, handicap: number): Line => ({ moves: [move], steps: [move], handicap });

function likelyTrumps({ options, hand, discards }: View): Trump[] {
  const points = (trump: Trump): number => expectedPoints(options, hand, trump, discards);
  const most = Math.max(...trumpsUnder(options).map(points));
  return trumpsUnder(options).filter((trump) => points(trump) >= most - NEAR_BEST);
}

function subsets(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => subsets(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

/** The remaining discards, then the contract in this trump that looks best with them. */
function exchangeLine(view: View, trump: Trump, cards: readonly Card[]): Line & { promise: number } {
  const { options } = view;
  const kept = view.hand.filter((card) => !cards.includes(card));
  const points = expectedPoints(options, kept, trump, [...view.discards, ...cards]);
  const [least, most] = contractRange(options, view.bid?.move ?? NO_MOVE, trump);
  const numbers = Array.from({ length: most - least + 1 }, (_, extra) => least + extra);
  const promiseOf = (number: number): number => prospectOf(options, points, trump, number).score;
  const number = best(numbers, promiseOf);
  return {
    moves: cards.map(discard),
    steps: [...cards.map(discard), contract(trump, number)],
    promise: promiseOf(number),
  };
}

function discardLines(view: View, everyMove: boolean): Line[] {
  const hand = emptySet();
  for (const card of view.hand) addCard(hand, card);
  const count = layoutOf(view.options).kitty - view.discards.length;
  const spareIn = (trump: Trump): Card[] => {
    const worth = (card: Card): number => keepingWorth(keepingFor(view.options, trump, SELF.temper), hand, card);
    return [...view.hand].sort((one, other) => worth(one) - worth(other));
  };
  const usual = trumpOf(planExchange(view, STYLES.club).contract);
  const kept = [...hand];
  const usualCards = Array.from({ length: count }, () => shed(keepingFor(view.options, usual, SELF.temper), kept));
  const trumps = new Set([usual, trumpOf(view.bid?.move ?? NO_MOVE), ...likelyTrumps(view)]);
  const others = [...trumps].flatMap((trump) => {
    const sets = subsets(spareIn(trump).slice(0, SPARE_CARDS[Number(trump !== usual)]), count);
    const isNew = (cards: Card[]): boolean => trump !== usual || cards.some((card) => !usualCards.includes(card));
    return sets.filter(isNew).map((cards) => exchangeLine(view, trump, cards));
  });
  const ranked = others.sort((one, other) => other.promise - one.promise);
  const lines = [exchangeLine(view, usual, usualCards), ...(everyMove ? ranked : ranked.slice(0, SETS_TO_TRY))];
  const untried = view.hand.filter((card) => everyMove && !lines.some((line) => line.moves.includes(discard(card))));
  return [...lines, ...untried.map((card) => exchangeLine(view, usual, [card, ...usualCards.slice(0, count - 1)]))];
}

/** The best missing card of each suit, the masters, and one's own Mighty, which makes a secret solo. */
function likelyFriends(view: View): Card[] {
  const mighty = mightyFor(trumpOf(view.contract ?? NO_MOVE));
  const { deck } = layoutOf(view.options);
  const missing = deck.filter((card) => card !== mighty && !view.hand.includes(card) && !view.discards.includes(card));
  const tops = SUITS.flatMap((suit) => missing.filter((card) => suitOf(card) === suit).slice(-1));
  return [mighty, ...deck.filter(isJoker), ...tops];
}

function likelyMoves(view: View): Move[] {
  const { legal, phase } = view;
  if (phase === 'friend') {
    const cards = likelyFriends(view);
    return legal.filter((move) => kindOf(move) !== Kind.friendCard || cards.includes(argumentOf(move)));
  }
  if (phase === 'kill') {
    const worths = new Map(legal.map((move) => [move, worthWith(view, argumentOf(move))]));
    return [...legal].sort((one, other) => (worths.get(other) ?? 0) - (worths.get(one) ?? 0)).slice(0, CARDS_TO_NAME);
  }
  if (phase !== 'auction' && phase !== 'runPoll' && phase !== 'contract') return legal;
  const trumps = likelyTrumps(view);
  if (phase === 'contract') trumps.push(trumpOf(view.bid?.move ?? NO_MOVE));
  const isJump = (move: Move): boolean => phase === 'auction' && legal.includes(move - HIGHEST_JUMP - 1);
  return legal.filter((move) => move === PASS || (trumps.includes(trumpOf(move)) && !isJump(move)));
}

/** What the search compares. The first line is the one that a good player would take without thinking. */
export function linesFor(view: View, deals: Deals, random: Random, everyMove: boolean): Line[] {
  if (view.phase === 'discard') return discardLines(view, everyMove);
  if (view.phase === 'tricks') {
    const ranked = cardOddities(view, deals.state, deals.memory).sort(([, one], [, other]) => one - other);
    return ranked
      .filter(([, oddity], rank) => everyMove || rank === 0 || oddity < TWIN)
      .map(([move, oddity]) => lineOf(move, oddity - ranked[0][1]));
  }
  const usual = mightyBots.choose(view, 'club', random);
  const others = (everyMove ? view.legal : likelyMoves(view)).filter((move) => move !== usual);
  return [usual, ...others].map((move) => lineOf(move, oddityOf(view, move) - oddityOf(view, usual)));
}
