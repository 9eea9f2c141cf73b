import fc from 'fast-check';
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '$lib/core/random';
import { makeRecord } from '$lib/records/record';
import { replayAs } from '$lib/records/replay';
import { anyMightyOptionsWith, anyMightyTable } from '../../../../tests/suites/mighty-options';
import { NOBODY } from '../game';
import { impossibilitiesOf } from './conflicts';
import { dealCards, writeDeal } from './deal';
import { FACE_DOWN, OUT_OF_PLAY, knowledgeOf } from './knowledge';
import { layoutOf } from './layout';
import { mighty } from './mighty';
import { PASS, REDEAL } from './moves';
import type { Options } from './options';
import { PRESETS, atSeats, parseOptions } from './presets';
import { holderOf, isOut, seatsAt, type State } from './state';
import { handSizeOf, pointsRemembered } from './view';

const rulesOf = (rules: object) => {
  const parsed = parseOptions(rules);
  if (!parsed.ok) throw new Error(parsed.problem.key);
  return parsed.value;
};

function playOut(options: Options, seed: number, each: (state: State) => void = () => {}) {
  const random = seededRandom(seed);
  const state = mighty.start(options, dealCards(options, random(options.seats), random));
  for (each(state); state.toMove !== NOBODY; each(state)) {
    mighty.apply(state, state.toMove, pick(mighty.legalMoves(state), random));
  }
  return state;
}

describe('the table', () => {
  it.each([
    [{ seats: 2 }, 53, 13, 1, 7],
    [{ seats: 3 }, 33, 10, 3, 12],
    [{ seats: 4 }, 43, 10, 3, 14],
    [{ seats: 6 }, 53, 8, 5, 11],
    [{ seats: 7, preset: 'standard' }, 53, 7, 4, 13],
    [{ seats: 7, extraSeats: 'sitOut' }, 53, 10, 3, 11],
    [{ preset: 'gshs' }, 54, 10, 4, 14],
    [{ preset: 'busan', seats: 4 }, 43, 10, 3, 13],
    [{ preset: ' JEJU ' }, 33, 10, 3, 12],
  ])('of %o has %i cards, hands of %i, a kitty of %i and bids from %i', (rules, ...expected) => {
    const options = rulesOf(rules);
    const { deck, dealtHand, dealtKitty } = layoutOf(options);
    expect([deck.length, dealtHand, dealtKitty, options.lowestBid]).toEqual(expected);
  });

  it('can be set for any head count, from any rules', () => {
    fc.assert(
      fc.property(anyMightyTable, fc.integer({ min: 2, max: 7 }), (options, seats) => {
        expect(impossibilitiesOf(atSeats(options, seats))).toEqual([]);
        expect(atSeats(options, seats).seats).toBe(seats);
      }),
    );
  });

  it.each(Object.entries(PRESETS))('of %s reads back as it is', (preset, options) => {
    expect([rulesOf({ preset }), rulesOf(options)]).toEqual([options, options]);
    expect(mighty.conflicts(options)).toEqual([]);
  });

  it('reads a list of grounds in any order, with repeats', () => {
    expect(rulesOf({ throwInAlso: ['jack', 'mighty', 'jack'] }).throwInAlso).toEqual(['mighty', 'jack']);
  });
});

describe('a record is malformed', () => {
  const recordOf = (rules: object) => {
    const options = rulesOf(rules);
    return makeRecord(mighty, options, dealCards(options, 1, seededRandom(1)), []);
  };
  const handsOf = (rules: object) => recordOf(rules).hands as string[];
  const sitting = { seats: 7, extraSeats: 'sitOut' };

  it.each([
    ['problem_unknown_preset', {}, { rules: { preset: 'constructor' } }],
    ['problem_malformed', {}, { rules: ['nts'] }],
    ['problem_malformed', {}, { rules: { extraSeats: 'hide' } }],
    ['problem_malformed', {}, { rules: { throwInAlso: ['two'] } }],
    ['problem_house_lowest_bid', { seats: 2 }, { rules: { seats: 2, lowestBid: 11 } }],
    ['problem_house_jokers_need_five', {}, { rules: { preset: 'gshs', seats: 6 } }],
    ['problem_house_jokers_killer', {}, { rules: { preset: 'gshs', spareKiller: 'H3' } }],
    ['problem_house_jokers_banned', {}, { rules: { jokers: 2 } }],
    ['problem_malformed', { seats: 2 }, { stock: undefined }],
    ['problem_malformed', { seats: 6 }, { order: undefined }],
    ['problem_malformed', { seats: 3 }, { dealer: 3 }],
    ['problem_mighty_pile_size', { seats: 6 }, { order: 'SA SK' }],
    ['problem_mighty_not_in_deck', { seats: 3 }, { kitty: 'S2 S3 S4' }],
    ['problem_mighty_not_in_deck', {}, { kitty: 'JR S3 S4' }],
    ['problem_mighty_pile_size', sitting, { dealer: 3 }],
    ['problem_mighty_pile_size', sitting, { hands: handsOf(sitting).map((hand, seat) => (seat === 4 ? '' : hand)) }],
  ])('with %s (%#)', (key, rules, changes) => {
    expect(replayAs(mighty, recordOf(rules)).ok).toBe(true);
    expect(replayAs(mighty, { ...recordOf(rules), ...changes })).toEqual({
      ok: false,
      problem: expect.objectContaining({ key }),
    });
  });

  it('not for an unknown option or a field that it does not need', () => {
    expect(replayAs(mighty, { ...recordOf({}), rules: { wind: 'east' }, order: 7, stock: 'SA' }).ok).toBe(true);
  });
});

describe('the next deal', () => {
  it.each([
    [2, undefined, [1, 2]],
    [0, 0, [0, 6]],
    [2, 5, [2, 5]],
  ])('at seven, by dealer %i after declarer %s, leaves out %j', (dealer, resting, sitters) => {
    const options = rulesOf({ seats: 7, extraSeats: 'sitOut' });
    const { hands } = writeDeal(dealCards(options, dealer, seededRandom(1), resting)) as { hands: string[] };
    expect(hands.flatMap((hand, seat) => (hand === '' ? seat : []))).toEqual(sitters);
  });

  it('goes to the friend, the declarer or the left, and after a redeal perhaps to its caller', () => {
    const met = new Set<string>();
    fc.assert(
      fc.property(anyMightyTable, fc.nat(), (options, seed) => {
        const state = playOut(options, seed);
        const { dealer } = state.deal;
        const [first] = state.calls;
        const expected = {
          friend: state.friend === NOBODY ? state.declarer : state.friend,
          declarer: state.declarer,
          rotate: (dealer + 1) % options.seats,
          caller: first.move === REDEAL ? first.seat : dealer,
          same: dealer,
        };
        const rule = state.phase === 'over' ? options.nextDealer : options.throwInDealer;
        met.add(rule);
        expect(mighty.nextDealer(state)).toBe(expected[rule]);
      }),
      { numRuns: 300 },
    );
    expect(met.size).toBe(5);
  });
});

describe('at any table', () => {
  it('the scores sum to zero, and a seat that is out has none', () => {
    fc.assert(
      fc.property(anyMightyTable, fc.nat(), (options, seed) => {
        const state = playOut(options, seed);
        const { scores } = mighty.outcome(state)!;
        expect(scores.reduce((sum, score) => sum + score)).toBe(0);
        expect(scores.filter((score, seat) => isOut(state, seat) && score !== 0)).toEqual([]);
      }),
      { numRuns: 200 },
    );
  });

  it('what a viewer works out is true of the real cards', () => {
    fc.assert(
      fc.property(anyMightyTable, fc.nat(), (options, seed) => {
        const viewer = pick([null, ...seatsAt(options)], seededRandom(seed));
        playOut(options, seed, (state) => {
          const view = mighty.view(state, viewer);
          const placeOf = (card: number) => {
            const dead = view.phase === 'kill' ? view.out.find((seat) => state.deal.hands[seat].includes(card)) : null;
            const holder = dead ?? holderOf(state, card);
            const faceDown = [...state.kitty, ...state.discards, state.layout.drafts && state.deal.order.at(-1)];
            return holder !== NOBODY ? holder : faceDown.includes(card) ? FACE_DOWN : OUT_OF_PLAY;
          };
          const { places, sizes } = knowledgeOf(view);
          const real = [...places.keys()].map(placeOf);
          expect([...places.values()].filter((mask, at) => ((mask >> real[at]) & 1) === 0)).toEqual([]);
          expect(sizes.map((_, place) => real.filter((one) => one === place).length)).toEqual(sizes);
          expect(pointsRemembered(view)).toEqual(state.points);
          if (viewer !== null) expect(handSizeOf(view, viewer)).toBe(view.hand.length);
        });
      }),
      { numRuns: 90 },
    );
  });

  it('hidden points are in no view or event before the end', () => {
    fc.assert(
      fc.property(anyMightyOptionsWith({ seats: 5, hidePoints: true }), fc.nat(), (options, seed) => {
        playOut(options, seed, (state) => {
          expect(mighty.view(state, 0).points).toEqual(state.phase === 'over' ? state.points : null);
          if (state.phase !== 'tricks' || state.played === 49) return;
          const events = mighty.events(state, state.toMove, mighty.legalMoves(state)[0], 0);
          expect(events.filter((event) => event.type === 'trickWon' && event.points !== null)).toEqual([]);
        });
      }),
      { numRuns: 10 },
    );
  });
});

it('lets a guest take the longest auction that there can be', () => {
  const options = rulesOf({
    preset: 'standard',
    seats: 7,
    passIsFinal: false,
    lowestBid: 11,
    topBid: 25,
    throwIn: 'never',
  });
  const state = mighty.start(options, dealCards(options, 0, seededRandom(1)));
  for (let passes = 0; state.phase === 'auction'; passes = (passes + 1) % 6) {
    const bids = mighty.legalMoves(state).filter((move) => move !== PASS);
    const lowest = bids.sort((a, b) => (a & 127) - (b & 127) || a - b)[0];
    expect(parse(mighty.viewSchema, mighty.view(state, state.toMove)).calls).toEqual(state.calls);
    mighty.apply(state, state.toMove, passes < 5 ? PASS : lowest);
  }
  expect(state.calls.length).toBe(180);
});
