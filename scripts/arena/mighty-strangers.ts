// Players that share no judgement with the app's bots. They are for measuring only: nothing may be trained or tuned with them.
import { NOBODY, type Move, type Seat } from '$lib/games/game';
import { ACE, KING, SUITS, isJoker, isPointCard, mightyFor, rankOf, suitOf } from '$lib/games/mighty/cards';
import type { Card, Trump } from '$lib/games/mighty/cards';
import { applyMove, legalMoves } from '$lib/games/mighty/engine';
import { Kind, PASS, REDEAL, TAKE_BLIND, TAKE_OPEN, argumentOf, cardPlayed, friendCard } from '$lib/games/mighty/moves';
import { kindOf, numberOf, suitLed, trumpOf } from '$lib/games/mighty/moves';
import { offeredCard } from '$lib/games/mighty/phases/draft';
import { strengthOf } from '$lib/games/mighty/phases/tricks';
import { sampleState } from '$lib/games/mighty/sample';
import { scoresOf } from '$lib/games/mighty/scoring';
import { copyState, handOf, holds, type State } from '$lib/games/mighty/state';
import { best } from '$lib/bots/mighty/weigh';
import { pick, type Random } from '../../src/lib/core/random';
import { sum } from './estimate';
import type { Player } from './mighty-players';

const SAMPLES = 16;
/** One card in this many is played at random in a playout, so that two playouts of one deal differ. */
const SLIP = 10;

function valueOf(card: Card, trump: Trump): number {
  if (card === mightyFor(trump) || isJoker(card)) return 50 - Number(isJoker(card));
  return rankOf(card) + (suitOf(card) === trump ? 20 : 0);
}

/** Counts on its fingers: one for each trump and ace, two for a master, and a half for the trump king. */
function worthBidding(state: State, trump: Trump): number {
  const counts = handOf(state, state.toMove).map((card) => {
    if (card === mightyFor(trump) || isJoker(card)) return 2;
    return Number(rankOf(card) === ACE) + (suitOf(card) === trump ? (rankOf(card) === KING ? 1.5 : 1) : 0);
  });
  return sum(counts) + (state.layout.drafts ? 0 : 7 + state.layout.tricks - state.layout.dealtHand);
}

function leastBids(legal: Move[]): Move[] {
  return legal.filter((move) => kindOf(move) === Kind.bid && !legal.includes(move - 1));
}

function isPartner(state: State, other: Seat): boolean {
  const { toMove: me, declarer, friendCall } = state;
  const holdsCalled = kindOf(friendCall) === Kind.friendCard && holds(state, me, argumentOf(friendCall));
  const friend = state.friendRevealed ? state.friend : holdsCalled ? me : NOBODY;
  return (me === declarer || me === friend) === (other === declarer || other === friend);
}

function bookCard(state: State, legal: Move[]): Move {
  const { trump, place } = state;
  const value = (move: Move): number => valueOf(cardPlayed(move), trump);
  if (place === 0) {
    const drawsTrumps = isPartner(state, state.declarer) && state.trick < 4;
    return best(
      legal,
      (move) => (value(move) > 40 ? -1 : rankOf(move)) + (suitLed(move) === trump ? (drawsTrumps ? 20 : -20) : 0),
    );
  }
  const isLast = place === state.layout.players - 1;
  if (isPartner(state, state.winner) && (isLast || state.winningStrength > KING)) {
    return best(legal, (card) => 15 * Number(isPointCard(card) && rankOf(card) < ACE) - value(card));
  }
  const isRich = state.layout.drafts || state.trickPoints > 0;
  const winners = legal.filter(
    (card) => strengthOf(state, card) > state.winningStrength && (isRich || value(card) < 40),
  );
  if (winners.length === 0) return best(legal, (card) => -value(card));
  return best(winners, (card) => (isLast || value(card) >= 20 ? -value(card) : value(card)));
}

/** A move by the rules of thumb of a beginner's book. It reads the mover's own cards only. */
function bookMove(state: State, legal = legalMoves(state)): Move {
  const trump = state.contract === 0 ? trumpOf(state.bid) : state.trump;
  const isMissing = (move: Move): boolean =>
    !holds(state, state.toMove, argumentOf(move)) && !state.discards.includes(argumentOf(move));
  switch (state.phase) {
    case 'draft':
      return isJoker(offeredCard(state)) || isPointCard(offeredCard(state)) ? TAKE_OPEN : TAKE_BLIND;
    case 'throwIn':
      return REDEAL;
    case 'runPoll':
      return PASS;
    case 'auction': {
      const moves = legal.filter(
        (move) => move === PASS || (SUITS.includes(trumpOf(move)) && !legal.includes(move - 1)),
      );
      return best(moves, (move) => (move === PASS ? -0.25 : worthBidding(state, trumpOf(move)) - numberOf(move)));
    }
    case 'discard':
      return best(legal, (move) => -valueOf(argumentOf(move), trump));
    case 'contract':
      return legal.find((move) => trumpOf(move) === trump) ?? legal[0];
    case 'kill':
    case 'friend': {
      const cards = legal.filter((move) => kindOf(move) === Kind.kill || move === friendCard(argumentOf(move)));
      return best(cards.filter(isMissing), (move) => valueOf(argumentOf(move), trump));
    }
    default:
      return bookCard(state, legal);
  }
}

function bookScore(from: State, move: Move, random: Random): number {
  const state = copyState(from);
  applyMove(state, move);
  while (state.toMove !== NOBODY) {
    const legal = legalMoves(state);
    applyMove(state, state.phase === 'tricks' && random(SLIP) === 0 ? pick(legal, random) : bookMove(state, legal));
  }
  return scoresOf(state)[from.toMove];
}

/** Bids, discards and plays by playing each move out by the book on these deals. */
function bestOn(deals: State[], legal: Move[], random: Random): Move {
  const [{ phase }] = deals;
  if (phase !== 'auction' && phase !== 'discard' && phase !== 'tricks') return bookMove(deals[0], legal);
  const moves = phase === 'auction' ? [...legal.filter((move) => move === PASS), ...leastBids(legal)] : legal;
  const usual = bookMove(deals[0], legal);
  // The book's move keeps the benefit of the doubt.
  return best(
    moves,
    (move) => sum(deals.map((deal) => bookScore(deal, move, random))) / deals.length + 0.5 * Number(move === usual),
  );
}

/** One plays by the book, one searches over evenly sampled deals, and one searches with every card in sight. */
export const STRANGERS: Player[] = [
  (view, _random, state) => bookMove(state, view.legal),
  (view, random) =>
    bestOn(
      Array.from({ length: SAMPLES }, () => sampleState(view, random)),
      view.legal,
      random,
    ),
  (view, random, state) => bestOn(new Array(SAMPLES).fill(state), view.legal, random),
];
