import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TABLES, anyMightyOptionsWith } from '../../../../tests/suites/mighty-options';
import { replayAs } from '$lib/records/replay';
import { pick, seededRandom, type Random } from '../../core/random';
import { NOBODY, type Move, type Seat } from '../game';
import { EVERY_CARD } from './cards';
import { playOutClaim, winningLine } from './claim';
import { writeCard, writeMove } from './notation';
import { mighty } from './mighty';
import type { Options } from './options';
import { copyState, type State } from './state';

/** Every position of a hand played by lot in which a card is due. */
function* cardPlays(options: Options, random: Random): Generator<State> {
  const state = mighty.start(options, mighty.deal(options, [], 0, random));
  while (state.toMove !== NOBODY) {
    if (state.phase === 'tricks') yield state;
    mighty.apply(state, state.toMove, pick(mighty.legalMoves(state), random));
  }
}

/** Whether the line is legal and takes every trick, against each of the replies that `replies` lets through. */
function holdsUp(state: State, seat: Seat, line: Move[], replies: (legal: Move[]) => Move[]): boolean {
  if (state.toMove === NOBODY) return line.length === 0;
  const legal = mighty.legalMoves(state);
  const isOwn = state.toMove === seat;
  if (isOwn && !legal.includes(line[0])) return false;
  return (isOwn ? [line[0]] : replies(legal)).every((move) => {
    const next = copyState(state);
    mighty.apply(next, state.toMove, move);
    return (next.place > 0 || next.winner === seat) && holdsUp(next, seat, line.slice(Number(isOwn)), replies);
  });
}

describe.each(TABLES)('a claim at %o', (table) => {
  it('takes every trick however the unseen cards lie and are played, and fixes the score', () => {
    let claims = 0;
    fc.assert(
      fc.property(anyMightyOptionsWith(table), fc.nat(), (options, seed) => {
        const random = seededRandom(seed);
        for (const state of cardPlays(options, random)) {
          const seat = state.toMove;
          const view = mighty.view(state, seat);
          const line = winningLine(view);
          if (!line) continue;
          claims++;
          const replies = (legal: Move[]) => (line.length <= 2 ? legal : [pick(legal, random)]);
          for (const world of [state, ...Array.from({ length: 12 }, () => mighty.sample(view, random))])
            expect(holdsUp(world, seat, line, replies)).toBe(true);

          const [claimed, played] = [copyState(state), copyState(state)];
          for (const [mover, move] of playOutClaim(state)!) {
            expect(mighty.whyIllegal(claimed, mover, move)).toBeNull();
            mighty.apply(claimed, mover, move);
          }
          while (played.toMove !== NOBODY)
            mighty.apply(
              played,
              played.toMove,
              played.toMove === seat ? line.shift()! : pick(mighty.legalMoves(played), random),
            );
          expect(mighty.outcome(claimed)).toEqual(mighty.outcome(played));
        }
      }),
      { numRuns: 60 },
    );
    expect(claims).toBeGreaterThan(0);
  });
});

/** The declarer's claim before the first trick, with hearts trump. The other hands get the remaining cards. */
function claimWith(changes: Partial<Options>, hand: string, discards: string) {
  const others = EVERY_CARD.slice(0, 52 + (changes.jokers ?? 1))
    .map(writeCard)
    .filter((card) => !`${hand} ${discards}`.includes(card));
  const replayed = replayAs(mighty, {
    game: 'mighty',
    rules: { preset: 'standard', trumpLeadOnFirstTrick: true, ...changes },
    dealer: 0,
    hands: [hand, ...[0, 10, 20, 30].map((first) => others.slice(first, first + 10).join(' '))],
    kitty: discards,
    moves: ['bid H 13', 'pass', 'pass', 'pass', 'pass']
      .concat(discards.split(' ').map((card) => `discard ${card}`))
      .concat('contract H 13', 'friend none'),
  });
  if (!replayed.ok) throw new Error(replayed.problem.key);
  return winningLine(mighty.view(replayed.value.state, 0))?.map(writeMove) ?? null;
}

describe('a claim', () => {
  it('draws the trumps before it cashes a small trump or a side ace', () => {
    const line = claimWith({}, 'SA JK HA HK HQ HJ HT H3 H2 DA', 'H4 C4 C5')!;
    const hearts = (before: string) => line.slice(0, line.indexOf(before)).filter((move) => /^H|JK H/.test(move));
    expect(Math.min(hearts('H3').length, hearts('DA').length)).toBeGreaterThanOrEqual(5);
    expect(line).toHaveLength(10);
  });

  it('is refused where one player could hold a trump too many', () => {
    expect(claimWith({}, 'SA JK HA HK HQ HJ H4 H3 H2 DA', 'C3 C4 C5')).toBeNull();
  });

  it('is refused where the first trick may not be led with a trump', () => {
    expect(claimWith({ trumpLeadOnFirstTrick: false }, 'JK HA HK HQ HJ HT H9 H3 H2 DA', 'SA C4 C5')).toBeNull();
    expect(claimWith({}, 'JK HA HK HQ HJ HT H9 H3 H2 DA', 'SA C4 C5')).not.toBeNull();
  });

  it('is refused while the Mighty or the joker is out, and not once they are buried', () => {
    const hand = 'HA HK HQ HJ HT H9 H8 H7 H6 H5';
    expect([claimWith({}, hand, 'SA C4 C5'), claimWith({}, hand, 'JK C4 C5')]).toEqual([null, null]);
    expect(claimWith({}, hand, 'SA JK C5')).toHaveLength(10);
  });

  it('allows for a lesser joker, with which a player could put off following a trump', () => {
    const hand = 'SA JR HA HK HQ HJ H5 H4 H3 H2';
    expect(claimWith({ jokers: 2 }, hand, 'C2 C3 C4 C5')).toBeNull();
    expect(claimWith({ jokers: 2 }, hand, 'JK C3 C4 C5')).toHaveLength(10);
  });

  it('plays a joker neither first nor last where that is banned', () => {
    const line = claimWith({ jokerOnFirstAndLast: 'banned' }, 'SA JK HA HK HQ HJ HT H9 H8 H7', 'C3 C4 C5');
    expect(line?.slice(1, 9).filter((move) => move.startsWith('JK'))).toHaveLength(1);
  });
});
