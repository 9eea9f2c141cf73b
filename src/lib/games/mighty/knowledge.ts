import type { Seat } from '../game';
import { JOKER, NO_CARD, NO_TRUMP, isJoker, isPointCard, suitOf, type Card } from './cards';
import { layoutOf } from './layout';
import { Kind, REDEAL, argumentOf, cardPlayed, kindOf, trumpOf } from './moves';
import { MOST_SEATS } from './options';
import { isJokerDue, isTrumpLeadBarred, ledTrick, trickRules } from './phases/tricks';
import { handSizeOf, isFinished, playersOf, seatOfPlay, type View } from './view';

/** A card lies with a seat, or here: in the kitty or the discards. */
export const FACE_DOWN = MOST_SEATS;
/** Still in the stock, or let go in the draft. */
export const OUT_OF_PLAY = FACE_DOWN + 1;
export const PLACES = OUT_OF_PLAY + 1;

/** What the rules and the play so far prove about the cards whose place a viewer does not know. */
export interface Knowledge {
  /** For each unseen card, a bit for each place where it may be. */
  places: Map<Card, number>;
  /** How many unseen cards each place holds. */
  sizes: number[];
}

type Limit = (test: (card: Card) => boolean, mask: number) => void;

const allBut = (seat: Seat): number => ~(1 << seat);

export function isPoolShared(view: View): boolean {
  return view.kills.length > 0 && view.phase !== 'kill';
}

function seenCards(view: View): Set<Card> {
  // A dead seat's cards come back into play with the pool.
  const released = isPoolShared(view) ? [] : view.released;
  const played = view.tricks.flatMap((trick) => trick.plays.map(cardPlayed));
  return new Set([...view.hand, ...view.discards, ...released, ...played, view.offered ?? NO_CARD]);
}

function unseenSizes(view: View, unseen: number): number[] {
  const { drafts, kitty, dealtHand } = layoutOf(view.options);
  const sizes = new Array<number>(PLACES).fill(0);
  for (const seat of playersOf(view)) if (seat !== view.seat) sizes[seat] = handSizeOf(view, seat);
  // Until the pool is shared, a dead seat's cards lie before it.
  for (const { dead } of view.phase === 'kill' ? view.kills : [])
    if (dead !== null && dead !== view.seat) sizes[dead] = dealtHand;
  const inNoHand = sizes.reduce((rest, size) => rest - size, unseen);
  if (drafts) sizes[FACE_DOWN] = view.declarer === null ? kitty : view.discardCount - view.discards.length;
  else sizes[FACE_DOWN] = inNoHand;
  sizes[OUT_OF_PLAY] = inNoHand - sizes[FACE_DOWN];
  return sizes;
}

function learnFromCalls(view: View, limit: Limit): void {
  const { options, calls, kills, declarer } = view;
  const isBlankHand = options.throwIn === 'noPoints' && options.throwInAlso.length === 0;
  if (calls[0]?.move === REDEAL && isBlankHand && !isPoolShared(view)) limit(isPointCard, allBut(calls[0].seat));
  if (declarer === null || isPoolShared(view)) return;
  let misses = (1 << FACE_DOWN) | (1 << declarer);
  for (const { card, dead } of kills) {
    limit((other) => other === card, dead === null ? misses : 1 << dead);
    if (dead !== null) misses |= 1 << dead;
  }
}

function learnFromTricks(view: View, limit: Limit): void {
  const rules = trickRules(view.options, view.contract === null ? NO_TRUMP : trumpOf(view.contract));
  view.tricks.forEach((trick, index) => {
    const { ledSuit, calledJoker } = ledTrick(rules, index, trick.plays[0]);
    if (isTrumpLeadBarred(rules, index) && ledSuit === rules.trump) {
      limit((card) => !isJoker(card) && suitOf(card) !== rules.trump, allBut(trick.leader));
    }
    trick.plays.forEach((move, place) => {
      const elsewhere = allBut(seatOfPlay(view, trick, place));
      const played = cardPlayed(move);
      const isMighty = played === rules.mighty;
      if (isJokerDue(rules, index)) limit((card) => card === JOKER, elsewhere);
      if (place > 0 && !(isMighty && view.options.mightyAnswersCall)) limit((card) => card === calledJoker, elsewhere);
      if (!isJoker(played) && !isMighty && suitOf(played) !== ledSuit) {
        limit((card) => suitOf(card) === ledSuit, elsewhere);
      }
    });
  });
}

/** Where points show the friend, so does their failing to. */
function learnFromFriend(view: View, limit: Limit): void {
  const { friendCall, friend, declarer } = view;
  if (view.options.friendShown !== 'onPoints' || friendCall === null || kindOf(friendCall) !== Kind.friendCard) return;
  const isCalled = (card: Card): boolean => card === argumentOf(friendCall);
  if (typeof friend === 'number') return limit(isCalled, 1 << friend);
  for (const trick of view.tricks) {
    const wonPoints = isFinished(view, trick) && trick.plays.map(cardPlayed).some(isPointCard);
    if (wonPoints && trick.winner !== declarer) limit(isCalled, allBut(trick.winner));
  }
}

export function knowledgeOf(view: View): Knowledge {
  const seen = seenCards(view);
  const unseen = layoutOf(view.options).deck.filter((card) => !seen.has(card));
  const sizes = unseenSizes(view, unseen.length);
  const anywhere = sizes.reduce((mask, size, place) => (size > 0 ? mask | (1 << place) : mask), 0);
  const places = new Map(unseen.map((card) => [card, anywhere]));
  const limit: Limit = (test, allowed) => {
    for (const [card, mask] of places) if (test(card)) places.set(card, mask & allowed);
  };
  learnFromCalls(view, limit);
  learnFromTricks(view, limit);
  learnFromFriend(view, limit);
  return { places, sizes };
}
