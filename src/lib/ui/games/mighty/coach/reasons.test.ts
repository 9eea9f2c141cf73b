import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NOBODY } from '$lib/games/game';
import { mighty } from '$lib/games/mighty/mighty';
import type { State } from '$lib/games/mighty/state';
import { pick, seededRandom } from '$lib/core/random';
import { m } from '$lib/paraglide/messages';
import { anyMightyTable } from '../../../../../../tests/suites/mighty-options';
import { reasonFor } from './reasons';

/** Everyone who could win the trick, whatever the others then play from their real hands. */
function possibleWinners(state: State): number[] {
  if (state.place === 0) return [state.winner];
  return mighty.legalMoves(state).flatMap((move) => {
    const next = mighty.copy(state);
    mighty.apply(next, next.toMove, move);
    return possibleWinners(next);
  });
}

it('gives only reasons that hold of the real cards', () => {
  const met = new Set<string>();
  fc.assert(
    fc.property(anyMightyTable, fc.nat(), (options, seed) => {
      const random = seededRandom(seed);
      const state = mighty.start(options, mighty.deal(options, [], 0, random));
      for (let seat = state.toMove; seat !== NOBODY; seat = state.toMove) {
        const move = pick(mighty.legalMoves(state), random);
        const reason = reasonFor(mighty.view(state, seat), move);
        const pointsBefore = state.points[seat];
        mighty.apply(state, seat, move);
        const attacks = (other: number) => other === state.declarer || other === state.friend;
        const claims = {
          partner: [
            [m.why_partner_point(), m.why_partner_winning()],
            () => state.winner !== seat && attacks(state.winner) === attacks(seat),
          ],
          unbeatable: [[m.why_unbeatable()], () => possibleWinners(state).every((winner) => winner === seat)],
          loses: [[m.why_cannot_win(), m.why_cannot_win_no_point()], () => state.winner !== seat],
          wins: [
            [0, 1, 2, 3, 4, 5].map((count) => m.why_wins({ count })),
            () => reason === m.why_wins({ count: state.points[seat] - pointsBefore }) && state.winner === seat,
          ],
        } as const;
        for (const [name, [texts, holds]] of Object.entries(claims)) {
          if (texts.some((text) => text === reason)) expect(met.add(name) && holds(), reason!).toBe(true);
        }
      }
    }),
    { numRuns: 90 },
  );
  expect([...met].sort()).toEqual(['loses', 'partner', 'unbeatable', 'wins']);
});
