import { NOBODY, type Move, type Seat } from '../game';
import { JOKER, NO_CARD, SUITS, isJoker, isPointCard, rankOf, suitOf, type Card } from './cards';
import { applyMove, legalMoves } from './engine';
import { knowledgeOf } from './knowledge';
import { cardPlayed, leadJoker, trumpOf } from './moves';
import { isJokerDue, ledTrick, strengthOf, suitsForJoker, trickRules } from './phases/tricks';
import type { LedTrick, TrickRules } from './phases/tricks';
import { copyState, type State } from './state';
import { isFinished, playersOf, seatOfPlay, viewOf, type View } from './view';

/** Another player, who is feared for every card that it could hold. */
interface Rival {
  possible: Card[];
  /** Whether it is done with the trick on the table. */
  hasPlayed: boolean;
}

/**
 * Whether a rival could beat this strength, after the tricks that it has had to follow since the claim.
 * It keeps its best card of a suit for as long as it has a lower one to follow with, or a joker to play instead.
 */
function couldBeat({ possible }: Rival, followed: readonly LedTrick[], led: LedTrick, strength: number): boolean {
  const count = (test: (card: Card) => boolean): number => possible.filter(test).length;
  return possible.some((card) => {
    if (strengthOf(led, card) <= strength) return false;
    if (isJoker(card)) return true;
    const suit = suitOf(card);
    const draws = followed.filter(({ ledSuit }) => ledSuit === suit).length;
    if (count((other) => suitOf(other) === suit || isJoker(other)) <= draws) return false;
    // To trump, it needs a whole hand without the suit led.
    return suit === led.ledSuit || count((other) => suitOf(other) !== led.ledSuit) >= led.layout.tricks - led.trick;
  });
}

/** The leads worth trying after the first trick. A lower card never does better than a higher one of its suit. */
function leadsFrom(rules: TrickRules, trick: number, hand: readonly Card[]): Move[] {
  const jokers = hand.filter(isJoker);
  const jokerLeads = jokers.flatMap((joker) =>
    suitsForJoker(rules, trick, joker).map((suit) => leadJoker(suit, joker)),
  );
  if (isJokerDue(rules, trick) && jokers.includes(JOKER)) return jokerLeads;
  const tops = SUITS.map((suit) => hand.findLast((card) => suitOf(card) === suit && card !== rules.mighty) ?? NO_CARD);
  return [...hand.filter((card) => tops.includes(card) || card === rules.mighty), ...jokerLeads];
}

/**
 * Plays, one for each remaining trick, that win them all however the unseen cards lie and whatever the others do.
 * Null unless the viewer is to play, holds two cards or more, and can prove that from this view alone.
 */
export function winningLine(view: View): Move[] | null {
  if (view.phase !== 'tricks' || view.legal.length === 0 || view.hand.length < 2) return null;
  const rules = trickRules(view.options, trumpOf(view.contract ?? 0));
  const last = view.tricks.at(-1);
  const open = isFinished(view, last) ? undefined : last;
  const played = open?.plays ?? [];
  const { places } = knowledgeOf(view);
  const rivals = playersOf(view)
    .filter((seat) => seat !== view.seat)
    .map((seat): Rival => ({
      possible: [...places].flatMap(([card, mask]) => ((mask >> seat) & 1 ? card : [])),
      hasPlayed: played.some((_, place) => open && seatOfPlay(view, open, place) === seat),
    }));
  // The Mighty may be kept for any trick, and wins it.
  if (rivals.some(({ possible }) => possible.includes(rules.mighty))) return null;

  const failed = new Set<string>();
  function search(hand: readonly Card[], won: readonly LedTrick[]): Move[] | null {
    if (hand.length === 0) return [];
    const key = `${hand} ${won.map(({ ledSuit }) => ledSuit).sort()}`;
    if (failed.has(key)) return null;
    const trick = rules.layout.tricks - hand.length;
    const isFirst = won.length === 0;
    for (const move of isFirst ? view.legal : leadsFrom(rules, trick, hand)) {
      const before = isFirst ? played : [];
      const led = ledTrick(rules, trick, before[0] ?? move);
      const strength = strengthOf(led, cardPlayed(move));
      const isBeaten =
        before.some((other) => strengthOf(led, cardPlayed(other)) >= strength) ||
        rivals.some(
          (rival) =>
            !(isFirst && rival.hasPlayed) && couldBeat(rival, won.slice(Number(rival.hasPlayed)), led, strength),
        );
      const rest = isBeaten
        ? null
        : search(
            hand.filter((card) => card !== cardPlayed(move)),
            [...won, led],
          );
      if (rest) return [move, ...rest];
    }
    failed.add(key);
    return null;
  }
  return search(view.hand, []);
}

/** Whatever the others play, the score is the same. They part with their least cards first, as a player would. */
function leastOf(moves: Move[]): Move {
  const worth = (card: Card): number => (isJoker(card) ? 99 : rankOf(card) + 20 * Number(isPointCard(card)));
  return moves.reduce((least, move) => (worth(move) < worth(least) ? move : least));
}

export function playOutClaim(before: State): [Seat, Move][] | null {
  const claimant = before.toMove;
  const line = claimant === NOBODY ? null : winningLine(viewOf(before, claimant));
  if (!line) return null;
  const state = copyState(before);
  const moves: [Seat, Move][] = [];
  while (state.toMove !== NOBODY) {
    const move = state.toMove === claimant ? line.splice(0, 1)[0] : leastOf(legalMoves(state));
    moves.push([state.toMove, move]);
    applyMove(state, move);
  }
  return moves;
}
