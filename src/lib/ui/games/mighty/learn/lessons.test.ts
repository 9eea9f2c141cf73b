import { expect } from 'vitest';
import * as cards from '$lib/games/mighty/cards';
import { CLUBS, DIAMONDS, HEARTS, JOKER, SPADES, countPoints, isPointCard, suitOf } from '$lib/games/mighty/cards';
import { contracting } from '$lib/games/mighty/phases/exchange';
import { killerOf } from '$lib/games/mighty/layout';
import { mighty, type MightyTypes } from '$lib/games/mighty/mighty';
import { PASS, argumentOf, bid, cardPlayed, discard, numberOf, suitLed, trumpOf } from '$lib/games/mighty/moves';
import { parseCard, writeCard, writeMove } from '$lib/games/mighty/notation';
import { signedUnit } from '$lib/games/mighty/scoring';
import { handOf, type State } from '$lib/games/mighty/state';
import { callsJoker, strengthOf } from '$lib/games/mighty/phases/tricks';
import { seatOfPlay, type View } from '$lib/games/mighty/view';
import { checkLessons, type Claims } from '../../../../../../tests/suites/lessons';
import { pointsBySide, roleOf } from '../board/sides';
import { MIGHTY_LESSONS } from './lessons';

const [YOU, BOLT, GIZMO, PIXEL, COG] = [0, 1, 2, 3, 4];

const card = (text: string) => parseCard(text)!;
const trickIn = (view: View) => view.tricks.at(-1)!;
const playedBy = (view: View, seat: number) =>
  writeCard(cardPlayed(trickIn(view).plays.find((_, place) => seatOfPlay(view, trickIn(view), place) === seat)!));
const winnerOf = (state: State) => trickIn(mighty.view(state, YOU)).winner;
const inSuit = (hand: number[], suit: number) => hand.filter((one) => suitOf(one) === suit);
const holderOf = (state: State, text: string) =>
  [YOU, BOLT, GIZMO, PIXEL, COG].find((seat) => handOf(state, seat).includes(card(text)));
const discardsIn = (moves: number[]) => moves.slice(0, 3).map(argumentOf);
const beatersOf = (state: State, played: number) =>
  cards.DECK.filter((other) => strengthOf(state, other) > strengthOf(state, played)).map(writeCard);

const claims: Claims<MightyTypes> = {
  lesson_tricks_trick({ view }) {
    expect(trickIn(view).plays.map(suitOf)).toEqual(Array(4).fill(DIAMONDS));
    expect(card(playedBy(view, trickIn(view).winner))).toBe(Math.max(...trickIn(view).plays));
  },
  lesson_tricks_follow({ view, moves, after }) {
    expect(trickIn(view).leader).toBe(BOLT);
    expect(view.legal).toEqual(inSuit(view.hand, DIAMONDS));
    expect([writeMove(moves[0]), winnerOf(after())]).toEqual(['DA', YOU]);
  },
  lesson_tricks_too_low: ({ view, after }) => expect([playedBy(view, COG), winnerOf(after())]).toEqual(['DJ', COG]),
  lesson_tricks_points: ({ view }) => expect([view.points[YOU], countPoints(cards.DECK)]).toEqual([3, 20]),
  lesson_tricks_lead: ({ view, moves }) => expect([view.legal, moves]).toEqual([view.hand, [card('D4')]]),
  lesson_tricks_trump({ state, view, after }) {
    expect([state.ledSuit, state.trump, inSuit(view.hand, CLUBS)]).toEqual([CLUBS, HEARTS, []]);
    expect([view.legal, winnerOf(after())]).toEqual([view.hand, YOU]);
  },
  lesson_tricks_no_trump: ({ moves, after }) => expect([suitOf(moves[0]), winnerOf(after())]).toEqual([SPADES, BOLT]),
  lesson_tricks_end: ({ view }) => expect([playedBy(view, BOLT), view.points[YOU]]).toEqual(['CA', 3 + 2]),

  lesson_mighty_play({ state, view, moves }) {
    expect([suitOf(card(playedBy(view, COG))), moves[0]]).toEqual([state.trump, state.mighty]);
    expect(inSuit(view.hand, state.ledSuit)).not.toEqual([]);
    expect(beatersOf(state, card('SA'))).toEqual([]);
  },
  lesson_mighty_trumped: ({ after }) => expect(winnerOf(after())).toBe(COG),
  lesson_mighty_keep_joker: ({ after }) => expect(winnerOf(after())).toBe(YOU),
  lesson_mighty_wins: ({ state }) => expect([winnerOf(state), cards.mightyFor(SPADES)]).toEqual([YOU, card('DA')]),
  lesson_mighty_joker: ({ after }) => expect([beatersOf(after(), JOKER), after().ledSuit]).toEqual([['SA'], HEARTS]),
  lesson_mighty_name_hearts: ({ state, moves }) => expect(suitLed(moves[0])).not.toBe(state.trump),
  lesson_mighty_ace_is_out: ({ after }) => expect(winnerOf(after('HA'))).toBe(BOLT),
  lesson_mighty_end: ({ view, state }) =>
    expect([playedBy(view, BOLT), winnerOf(state), view.options.jokerOnFirstAndLast]).toEqual(['HA', YOU, 'banned']),

  lesson_call_lead: ({ state, after }) =>
    expect([state.killer, mighty.legalMoves(after('C5'))]).toEqual([card('C3'), [JOKER]]),
  lesson_call_not_killer: ({ moves, after }) => expect(beatersOf(after(), moves[0])).toContain('JK'),
  lesson_call_powerless: ({ view, state }) =>
    expect([playedBy(view, GIZMO), playedBy(view, PIXEL), winnerOf(state)]).toEqual(['JK', 'CA', PIXEL]),
  lesson_call_cash({ state, view, moves }) {
    expect([playedBy(view, COG), holderOf(state, 'JK')]).toEqual(['HK', undefined]);
    expect(beatersOf(state, moves[0])).toEqual(['SA', 'JK']);
  },
  lesson_call_too_low: ({ after }) => expect(winnerOf(after())).toBe(COG),
  lesson_call_end({ state }) {
    const tricks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((trick) => callsJoker(state, trick - 1, state.killer));
    expect([winnerOf(state), tricks, killerOf(state.options, CLUBS)]).toEqual([
      YOU,
      [2, 3, 4, 5, 6, 7, 8, 9],
      card('S3'),
    ]);
  },

  lesson_bidding_auction: ({ view }) => expect(view.phase).toBe('auction'),
  lesson_bidding_bid({ view, moves }) {
    expect([view.bid, moves]).toEqual([{ seat: COG, move: bid(CLUBS, 11) }, [bid(HEARTS, 12)]]);
    expect(inSuit(view.hand, HEARTS)).toHaveLength(6);
    expect(view.hand).toContain(cards.mightyFor(HEARTS));
  },
  lesson_bidding_too_good: ({ after }) =>
    expect(after('bid S 12', 'pass', 'pass', 'bid C 13').toMove, 'the turn skips who has passed').toBe(BOLT),
  lesson_bidding_too_high: ({ moves }) => expect(numberOf(moves[0])).toBeGreaterThan(12),
  lesson_bidding_longest: ({ view, moves }) => expect(inSuit(view.hand, trumpOf(moves[0])).length).toBeLessThan(6),
  lesson_bidding_pass({ view, moves }) {
    expect([view.bid, moves]).toEqual([{ seat: GIZMO, move: bid(DIAMONDS, 16) }, [PASS]]);
    expect(view.hand).not.toContain(JOKER);
  },
  lesson_bidding_too_risky: ({ moves }) => expect(20 - numberOf(moves[0])).toBeLessThanOrEqual(3),
  lesson_bidding_end: ({ view }) =>
    expect([view.declarer, view.bid?.move, view.calls.filter(({ move }) => move === PASS).length]).toEqual([
      GIZMO,
      bid(DIAMONDS, 16),
      4,
    ]),

  lesson_friend_kitty: ({ view }) =>
    expect([view.bid, view.kitty.length, view.hand.length]).toEqual([{ seat: YOU, move: bid(HEARTS, 14) }, 3, 13]),
  lesson_friend_discard({ moves, after }) {
    expect(discardsIn(moves).map(writeCard)).toEqual(['S6', 'D8', 'D3']);
    expect([SPADES, DIAMONDS].flatMap((suit) => inSuit(handOf(after(), YOU), suit))).toEqual([]);
  },
  lesson_friend_keep_trump: ({ moves }) => expect(numberOf(moves[3])).toBe(16),
  lesson_friend_keep_strong: ({ moves }) =>
    expect(discardsIn(moves).some((one) => one === JOKER || suitOf(one) === HEARTS)).toBe(true),
  lesson_friend_keep_clubs: ({ after }) => expect(handOf(after(), YOU).map(writeCard).join()).toMatch(/S6|D8|D3/),
  lesson_friend_call: ({ state, moves }) => expect(argumentOf(moves[0])).toBe(state.mighty),
  lesson_friend_alone: ({ after }) => expect(mighty.view(after(), YOU).friend).toBe('solo'),
  lesson_friend_surer: ({ after }) => expect(mighty.view(after(), YOU).friend).toBe('unknown'),
  lesson_friend_end({ state }) {
    const knowers = [YOU, BOLT, GIZMO, PIXEL, COG].filter((seat) => mighty.view(state, seat).friend !== 'unknown');
    expect([knowers, state.contract]).toEqual([[holderOf(state, 'SA')], 14]);
  },

  lesson_sides_who: ({ view }) =>
    expect([view.declarer, writeMove(view.friendCall!), roleOf(view, YOU), view.friend]).toEqual([
      BOLT,
      'friend SA',
      'defender',
      'unknown',
    ]),
  lesson_sides_clue: ({ view, moves, after }) =>
    expect([playedBy(view, GIZMO), winnerOf(after()), isPointCard(moves[0])]).toEqual(['CK', BOLT, false]),
  lesson_sides_gift({ moves, after }) {
    expect(cards.rankOf(moves[0])).toBe(cards.QUEEN);
    expect([after().declarer, after().friend]).toContain(winnerOf(after()));
  },
  lesson_sides_shown({ view, moves }) {
    expect([playedBy(view, GIZMO), isPointCard(moves[0])]).toEqual(['SA', false]);
    expect([GIZMO, PIXEL, COG].map((seat) => roleOf(view, seat))).toEqual(['friend', 'defender', 'defender']);
  },
  lesson_sides_feed: ({ view, moves }) =>
    expect([trickIn(view).winner, playedBy(view, PIXEL), isPointCard(moves[0])]).toEqual([PIXEL, 'DA', true]),
  lesson_sides_no_point: ({ moves }) => expect(isPointCard(moves[0])).toBe(false),
  lesson_sides_end({ state, view }) {
    const unitAt = (defence: number) =>
      signedUnit(view.options, { contract: state.contract, trump: HEARTS, points: 20 - defence, openSolo: false });
    expect([pointsBySide(view).defence, state.contract]).toEqual([2, 14]);
    expect([6, 7].map(unitAt).map(Math.sign)).toEqual([1, -1]);
  },
};

function possibleAnswers(state: State) {
  if (state.phase !== 'discard') return mighty.legalMoves(state).map((move) => [move]);
  const hand = handOf(state, YOU).map(discard);
  const threes = hand.flatMap((first, at) =>
    hand.slice(at + 1).flatMap((second, gap) => hand.slice(at + gap + 2).map((third) => [first, second, third])),
  );
  return threes.flatMap((three) => contracting.legal(state).map((contract) => [...three, contract]));
}

checkLessons({ game: mighty, lessons: MIGHTY_LESSONS, claims, possibleAnswers });
