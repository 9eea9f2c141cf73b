import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { replayAs } from '$lib/records/replay';
import { anyMightyOptions } from '../../../../tests/suites/mighty-options';
import { NOBODY } from '../game';
import { pick, seededRandom } from '../../core/random';
import { NO_TRUMP, HEARTS, SPADES, countPoints } from './cards';
import { contractRange } from './phases/exchange';
import { mighty } from './mighty';
import { bid } from './moves';
import { parseCard, parseMove, writeMove } from './notation';
import type { Options } from './options';
import { PRESETS } from './presets';
import { randomPlay } from '../../../../scripts/bench/random-playout';
import { finishOf, signedUnit } from './scoring';
import { mayThrowIn } from './phases/throw-in';

const DEAL = {
  dealer: 4,
  hands: [
    'HA HK HQ HJ HT H9 S2 D2 C3 CA',
    'JK SA S3 D3 C4 C5 H2 H3 S4 D4',
    'SK SQ S5 S6 DA D5 D6 C6 C7 H4',
    'SJ ST S7 DK DQ D7 C8 C9 H5 H6',
    'S8 S9 DJ D8 D9 CK CQ C2 H7 H8',
  ],
  kitty: 'DT CJ CT',
};
const EXCHANGE = 'bid H 14,pass,pass,pass,pass,discard DT,discard CJ,discard CT,contract H 14'.split(',');

function after(changes: Partial<Options>, moves: string) {
  const record = {
    game: 'mighty',
    rules: { ...PRESETS.nts, ...changes },
    ...DEAL,
    moves: [...EXCHANGE, ...moves.split(',').filter(Boolean)],
  };
  const replayed = replayAs(mighty, record);
  if (!replayed.ok) throw new Error(JSON.stringify(replayed));
  return replayed.value.state;
}
const legalAfter = (changes: Partial<Options>, moves: string) =>
  mighty.legalMoves(after(changes, moves)).map(writeMove);

function playOut(state: ReturnType<typeof after>, seed = 1) {
  const random = seededRandom(seed);
  while (state.toMove !== NOBODY) mighty.apply(state, state.toMove, pick(mighty.legalMoves(state), random));
  return state;
}

describe('throwing in', () => {
  it.each([
    ['S2 JK', ['noPoints', 'loneTen', 'halfPoint']],
    ['HT S2', ['loneTen', 'halfPoint']],
    ['HT DT', []],
    ['HJ S2', []],
    ['SA HT', ['halfPoint']],
    ['JK HK DT', ['halfPoint']],
    ['JK HK DK', []],
  ])('with %s is allowed under %j', (cards, allowed) => {
    const hand = cards.split(' ').map((text) => parseCard(text)!);
    const rules = ['noPoints', 'loneTen', 'halfPoint', 'never'] as const;
    expect(rules.filter((throwIn) => mayThrowIn({ ...PRESETS.nts, throwIn }, hand))).toEqual(allowed);
  });

  it('shows nobody else who is asked, or who said keep', () => {
    const hands = [
      'HA HK HQ HJ HT SA SK SQ SJ ST',
      'S2 S3 S4 S5 S6 S7 S8 S9 D2 D3',
      'DA DK DQ DJ DT CA CK CQ CJ CT',
      'D4 D5 D6 D7 D8 D9 H2 H3 H4 H5',
      'H6 H7 H8 H9 C2 C3 C4 C5 C6 C7',
    ];
    const replayed = replayAs(mighty, { game: 'mighty', rules: 'nts', dealer: 0, hands, kitty: 'C8 C9 JK', moves: [] });
    const state = replayed.ok ? replayed.value.state : expect.fail();
    const before = mighty.view(state, 0);
    expect(mighty.events(state, 1, parseMove('keep')!, 0)).toEqual([]);
    mighty.apply(state, 1, parseMove('keep')!);
    expect(state.toMove).toBe(3);
    expect(mighty.view(state, 0)).toEqual({ ...before, toMove: null, publicMoves: 0 });
  });
});

describe('the exchange', () => {
  it.each([
    [0, 14, 14],
    [1, 15, 15],
    [2, 16, 15],
  ])(
    'at a cost of %i, a bid of 14 becomes %i in a new suit and %i in no-trump',
    (trumpChangeCost, inSuit, inNoTrump) => {
      const options = { ...PRESETS.standard, trumpChangeCost };
      expect(contractRange(options, bid(HEARTS, 14), SPADES)).toEqual([inSuit, 20]);
      expect(contractRange(options, bid(HEARTS, 14), NO_TRUMP)).toEqual([inNoTrump, 20]);
    },
  );

  it('lets another seat be named as friend only by option, and tells everyone', () => {
    const seatCalls = (friendBySeat: boolean) =>
      legalAfter({ friendBySeat }, '').filter((move) => move.includes('seat'));
    expect(seatCalls(false)).toEqual([]);
    expect(seatCalls(true)).toEqual([1, 2, 3, 4].map((seat) => `friend seat ${seat}`));
    expect(mighty.view(after({ friendBySeat: true }, 'friend seat 3'), null).friend).toBe(3);
  });

  it('tells only its holder who has the friend card, until it is played', () => {
    const known = (moves: string) => [0, 1, 2, null].map((seat) => mighty.view(after({}, moves), seat).friend);
    expect(known('friend SA')).toEqual(['unknown', 1, 'unknown', 'unknown']);
    expect(known('friend CT')).toEqual(['solo', 'unknown', 'unknown', 'unknown']);
    expect(known('friend SA,S2,SA')).toEqual([1, 1, 1, 1]);
  });
});

describe('the tricks', () => {
  it('allow a trump lead on trick 1 only by option', () => {
    expect(legalAfter({}, 'friend SA')).not.toContain('HA');
    expect(legalAfter({ trumpLeadOnFirstTrick: true }, 'friend SA')).toContain('HA');
  });

  it('give trick 1 to the joker only if it keeps its power', () => {
    const moves = 'friend SA,CA,JK,C6,C8,C2';
    expect(after({ jokerOnFirstAndLast: 'powerful' }, moves).toMove).toBe(1);
    expect(after({ jokerOnFirstAndLast: 'powerless' }, moves).toMove).toBe(0);
  });

  it('let the Mighty answer a joker call unless the option forbids it', () => {
    const moves = 'friend SA,CA,C4,C6,C8,C2,C3';
    expect(legalAfter({}, moves)).toEqual(['SA', 'JK']);
    expect(legalAfter({ mightyAnswersCall: false }, moves)).toEqual(['JK']);
  });

  it.each([
    ['friend SA', 'HA', 'no_trump_lead'],
    ['friend SA', 'SK', 'not_held'],
    ['friend SA,CA', 'JK', 'joker_banned'],
    ['friend SA,CA', 'H2', 'follow_or_mighty'],
    ['friend SA,S2', 'H2', 'follow_with_mighty'],
    ['friend SA,CA,C4', 'H4', 'follow'],
    ['friend SA,CA,C4,C6,C8,C2,C3', 'C5', 'called_or_mighty'],
  ])('after %s, refuse %s as %s', (moves, card, reason) => {
    const state = after({}, moves);
    expect(mighty.whyIllegal(state, state.toMove, parseMove(card)!)?.key).toBe(`problem_mighty_${reason}`);
  });
});

describe('a random playout', () => {
  it('makes only legal moves, under any options', () => {
    fc.assert(
      fc.property(anyMightyOptions, fc.nat(), (options, seed) => {
        const random = seededRandom(seed);
        const state = mighty.start(options, mighty.deal(options, [], 0, random));
        while (state.toMove !== NOBODY) {
          const legal = mighty.legalMoves(state);
          const move = state.phase === 'tricks' ? randomPlay(state, random) : pick(legal, random);
          if (!legal.includes(move)) return false;
          mighty.apply(state, state.toMove, move);
        }
        return true;
      }),
      { numRuns: 500 },
    );
  });
});

describe('the score', () => {
  it('pays one more than the overtricks by option', () => {
    const options: Options = { ...PRESETS.nts, madeUnit: 'extraPlusOne' };
    expect(
      [13, 14, 17].map((points) => signedUnit(options, { contract: 14, trump: HEARTS, points, openSolo: false })),
    ).toEqual([-1, 1, 4]);
  });

  it('gives discarded points to the defenders by option', () => {
    const points = (discardsCountFor: Options['discardsCountFor']) =>
      finishOf(playOut(after({ discardsCountFor }, 'friend SA'))).points;
    expect(points('declarer') - points('defenders')).toBe(3);
  });

  it('passes the deal to the friend, to a solo declarer, or round the table', () => {
    expect(mighty.nextDealer(playOut(after({}, 'friend SK')))).toBe(2);
    expect(mighty.nextDealer(playOut(after({}, 'friend none')))).toBe(0);
    expect(mighty.nextDealer(playOut(after({ nextDealer: 'rotate' }, 'friend SK')))).toBe(0);
  });

  it('sums to zero, over all 20 points, under any options', () => {
    fc.assert(
      fc.property(anyMightyOptions, fc.nat(), (options, seed) => {
        const state = playOut(mighty.start(options, mighty.deal(options, [], seed % 5, seededRandom(seed))), seed);
        const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);
        expect(sum(mighty.outcome(state)!.scores)).toBe(0);
        if (state.phase === 'over') expect(sum(state.points) + countPoints(state.discards)).toBe(20);
        else if (options.throwInDealer === 'same') expect(mighty.nextDealer(state)).toBe(seed % 5);
      }),
      { numRuns: 500 },
    );
  });
});
