import { expect } from 'vitest';
import { HEARTS, suitOf } from '$lib/games/mighty/cards';
import { mighty, type MightyTypes } from '$lib/games/mighty/mighty';
import { argumentOf, bid } from '$lib/games/mighty/moves';
import { writeCard } from '$lib/games/mighty/notation';
import { handOf, seatsAt, type State } from '$lib/games/mighty/state';
import { checkLessons, type Claims } from '../../../../../../tests/suites/lessons';
import { OTHER_TABLES } from './other-tables';

const [YOU, BOLT, GIZMO] = [0, 1, 2];

const written = (cards: readonly number[]) => cards.map(writeCard);
const hearts = (hand: number[]) => hand.filter((card) => suitOf(card) === HEARTS).length;
const held = (state: State) => written(handOf(state, YOU));
const sizes = (state: State) => seatsAt(state.layout).map((seat) => handOf(state, seat).length);

const claims: Claims<MightyTypes> = {
  lesson_draft_turns: ({ state }) => expect([sizes(state), state.layout.dealtHand]).toEqual([[10, 10], 13]),
  lesson_draft_open({ view, after }) {
    expect([writeCard(view.offered!), hearts(view.hand)]).toEqual(['HA', 5]);
    expect(held(after())).toContain('HA');
  },
  lesson_draft_keep_ace: ({ after }) => expect(held(after())).not.toContain('HA'),
  lesson_draft_blind({ view, after }) {
    expect(writeCard(view.offered!)).toBe('C2');
    expect(held(after())).not.toContain('C2');
  },
  lesson_draft_weak: ({ after }) => expect(held(after())).toContain('C2'),
  lesson_draft_joker: ({ view }) => expect(written([view.received.at(-1)!, view.offered!])).toEqual(['HQ', 'JK']),
  lesson_draft_keep_joker: ({ after }) => expect(held(after())).not.toContain('JK'),
  lesson_draft_bid: ({ view, state }) =>
    expect([view.bid, hearts(view.hand), state.layout.points]).toEqual([{ seat: BOLT, move: bid(0, 7) }, 7, 13]),
  lesson_draft_end: ({ state }) =>
    expect([state.declarer, state.bid, state.kitty.length, state.layout.hasFriend]).toEqual([
      YOU,
      bid(HEARTS, 8),
      1,
      false,
    ]),

  lesson_kill_six: ({ state }) =>
    expect([sizes(state), state.declarer, state.phase]).toEqual([Array(6).fill(8), YOU, 'kill']),
  lesson_kill_name: ({ state }) => expect(held(state)).not.toContain('HA'),
  lesson_kill_own: ({ view, moves, after }) =>
    expect([view.hand.includes(argumentOf(moves[0])), after().kills[0].dead]).toEqual([true, null]),
  lesson_kill_miss: ({ state }) =>
    expect([state.kills[0].dead, written(state.kitty).includes('HA')]).toEqual([null, true]),
  lesson_kill_dead: ({ view }) => expect(view.out).toEqual([GIZMO]),
  lesson_kill_end: ({ state, view }) =>
    expect([written(view.received), sizes(state)]).toEqual([
      ['HA', 'C7'],
      [13, 10, 0, 10, 10, 10],
    ]),
};

checkLessons({
  game: mighty,
  lessons: OTHER_TABLES,
  claims,
  possibleAnswers: (state) => mighty.legalMoves(state).map((move) => [move]),
});
