import { describe, expect, test } from 'vitest';
import { rankOf, suitOf, HEARTS, KING, JOKER } from '$lib/games/mighty/cards';
import { mighty } from '$lib/games/mighty/mighty';
import { parseCard, writeMove } from '$lib/games/mighty/notation';
import { handOf, holds, type State } from '$lib/games/mighty/state';
import { viewOf } from '$lib/games/mighty/view';
import { seededRandom } from '$lib/core/random';
import { replayAs } from '$lib/records/replay';
import { readCases } from '../../../../../tests/suites/cases';
import { mightyPositions } from '../../../../../tests/suites/fairness';
import { viewAt, type SetPosition } from '../../../../../tests/suites/mighty-positions';
import { assessMoves, expertMove } from '../../search/search';
import { TEMPERS } from './characters';
import { Deals } from './deals';
import { mightyExpert } from './mighty-expert';

const STRONG = 'SA JK HA HK HQ HJ H9 H8 DA CA';
const WON = 'bid H 11,pass,pass,pass,pass';

function meanOver(position: SetPosition, measure: (state: State, deals: Deals) => number | boolean) {
  const deals = new Deals(viewAt(position), seededRandom(1));
  let sum = 0;
  for (let sample = 0; sample < 1000; sample++) {
    deals.beginBatch();
    deals.next();
    sum += Number(measure(deals.state, deals));
  }
  return sum / 1000;
}

describe('sampled deals', () => {
  test('give back the view', () => {
    const random = seededRandom(2);
    for (const state of mightyPositions(200, random)) {
      const view = viewOf(state, state.toMove);
      const deals = new Deals(view, random);
      deals.next();
      expect(viewOf(deals.state, view.seat)).toEqual(view);
      const held = Array.from({ length: state.layout.seats }, (_, seat) => handOf(deals.state, seat));
      expect(held.map((hand) => hand.length)).toEqual(held.map((_, seat) => handOf(state, seat).length));
      expect(new Set([...held.flat(), ...deals.state.discards]).size).toBe(held.flat().length + state.discards.length);
    }
  });

  test('give a bidder length in the suit bid', () => {
    const position = { hands: [STRONG, 'S2 S3 S4 D2 D3 D4 C2 C4 H2 CK'], moves: 'bid H 11' };
    const hearts = (seat: number) => (state: State) =>
      handOf(state, seat).filter((card) => suitOf(card) === HEARTS).length;
    expect(meanOver(position, hearts(0))).toBeGreaterThan(meanOver(position, hearts(2)) + 1);
  });

  test('give the Mighty to a declarer who calls the joker', () => {
    const position = {
      hands: ['SA C5 HA HK HQ HJ H9 H8 DA CA', 'S2 S3 S4 D2 D3 D4 C2 C4 H2 CK'],
      kitty: 'D5 D6 C6',
      moves: `${WON},discard D5,discard D6,discard C6,contract H 11,friend JK,DA`,
    };
    expect(meanOver(position, (state) => holds(state, 0, parseCard('SA')!))).toBeGreaterThan(0.85);
    expect(meanOver(position, (state) => holds(state, 0, JOKER))).toBeLessThan(0.1);
  });

  test('take a seat that jumps for a bolder player than one that does not', () => {
    const hands = ['S2 S3 S4 D2 D3 D4 C2 C4 H2 CK'];
    const timidAfter = (moves: string) =>
      meanOver(
        { hands, moves: `bid S 11,${moves},pass,pass,pass` },
        (_, deals) => deals.characters[1].temper === TEMPERS.timid,
      );
    expect(timidAfter('bid H 14')).toBeLessThan(timidAfter('bid H 12') / 2);
  });

  test('know that the declarer got more of the pool than any other seat, and so the card that it named', () => {
    const position = {
      rules: { seats: 6, throwIn: 'never', jokerOnFirstAndLast: 'powerful' } as const,
      hands: ['JK HA HK HQ H9 D5 C4 C2', 'S2 S3 S4 D2 D3 D4 C5 H2', 'DK S5 S6 S7 D6 D7 C6 C7'],
      moves: `${WON},pass,kill DK,discard D5,discard C4,discard C2,contract H 11,friend SA,JK D`,
    };
    const withSeat = (seat: number) => meanOver(position, (state) => holds(state, seat, parseCard('DK')!));
    expect(withSeat(2)).toBe(0);
    expect(withSeat(0)).toBeGreaterThan(1.3 * withSeat(4));
  });

  test('give better cards to a seat that drafted open ones', () => {
    const acesAfter = (take: string) =>
      meanOver(
        {
          rules: { seats: 2, opener: 'dealer' },
          hands: [],
          stock: 'S2',
          moves: new Array(10).fill(`take blind,take ${take}`).join(),
        },
        (state) => handOf(state, 1).filter((card) => rankOf(card) >= KING).length,
      );
    expect(acesAfter('open')).toBeGreaterThan(acesAfter('blind') + 0.5);
  });
});

describe('the expert', () => {
  const moveAt = (position: SetPosition) =>
    writeMove(expertMove(mightyExpert, viewAt(position), { seed: 1, work: 100 }));

  test('passes a high bid with a poor hand, and outbids with a fine one', () => {
    expect(moveAt({ hands: [STRONG, 'S2 S3 S4 D2 D3 D4 C2 C4 H2 CK'], moves: 'bid H 16' })).toBe('pass');
    expect(moveAt({ hands: ['S2 S3 S4 D2 D3 D4 C2 C4 H2 CK', STRONG], moves: 'bid S 13' })).toMatch(/^bid H/);
  });

  test.each(readCases('expert-conduct'))('does not lose trust: $about', ({ avoid, ...record }) => {
    const replayed = replayAs(mighty, record);
    const { state } = replayed.ok ? replayed.value : expect.fail(JSON.stringify(replayed));
    for (const seed of [1, 2, 3]) {
      const move = expertMove(mightyExpert, viewOf(state, state.toMove), { seed, work: 200 });
      expect(avoid).not.toContain(writeMove(move));
    }
  });

  test('empties two suits rather than bury a second point, even with no time to search', () => {
    const position = {
      hands: ['JK DA DK DJ D4 D2 HQ H9 H6 H2'],
      kitty: 'SQ C5 C2',
      moves: 'bid D 16,pass,pass,pass,pass',
    };
    const [natural] = mightyExpert.decisionFor(viewAt(position), seededRandom(1), false).plans;
    expect(natural.moves.map(writeMove).sort()).toEqual(['discard C2', 'discard C5', 'discard SQ']);
  });

  test('plays alone with ten sure tricks', () => {
    const hands = ['SA JK HA HK HQ HJ HT H9 DA CA'];
    const moves = `${WON},discard D5,discard D6,discard C6,contract H 11`;
    const [best] = assessMoves(mightyExpert, viewAt({ hands, kitty: 'D5 D6 C6', moves }), { seed: 1, work: 40 });
    expect(best.score).toBeGreaterThan(55);
  });

  test('values every legal move once, in every phase', () => {
    const phases = new Set<string>();
    for (const state of mightyPositions(150, seededRandom(3))) {
      const view = viewOf(state, state.toMove);
      const values = assessMoves(mightyExpert, view, { seed: 1, work: 1 });
      expect(values.map(({ move }) => move).sort()).toEqual([...view.legal].sort());
      expect(values.flatMap(Object.values).every(Number.isFinite)).toBe(true);
      phases.add(view.phase);
    }
    expect([...phases]).toEqual(
      expect.arrayContaining(['draft', 'auction', 'kill', 'discard', 'contract', 'friend', 'tricks']),
    );
  });
});
