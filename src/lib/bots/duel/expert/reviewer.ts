import { apply } from '$lib/games/duel/apply';
import { copy, type DuelState, type Piece } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import type { Move, Seat } from '$lib/games/game';
import type { Reviewer, Story } from '../../search/stories';
import { HORIZON } from './duel-expert';
import { guessesFor } from './guesses';
import { playUntil } from './policy';

/** What became of the monsters on the field, and of those in the seat's hand. */
function fieldFacts(seat: Seat, start: DuelState, end: DuelState): string[] {
  const stands = (side: Seat, piece: Piece): boolean => end.sides[side].monsters.some((it) => it?.piece === piece);
  const [own, foe] = [start.sides[seat], start.sides[1 - seat]];
  return [
    ...own.monsters.flatMap((monster, slot) => (monster && stands(seat, monster.piece) ? `+stands/field/${slot}` : [])),
    ...own.hand.flatMap((piece, slot) => (stands(seat, piece) ? `+stands/hand/${slot}` : [])),
    ...foe.monsters.flatMap((monster, slot) => (monster && !stands(1 - seat, monster.piece) ? `+removed/${slot}` : [])),
    ...(end.sides[seat].monsters.some(Boolean) ? [] : ['-bare']),
    ...(end.sides[1 - seat].monsters.some(Boolean) ? [] : ['+cleared']),
  ];
}

function lifeFacts(seat: Seat, start: DuelState, end: DuelState): string[] {
  const isHurt = (side: Seat): boolean => end.sides[side].life < start.sides[side].life;
  return [
    ...(end.result?.winner === seat ? ['+won'] : []),
    ...(end.result?.winner === 1 - seat ? ['-lost'] : []),
    ...(isHurt(seat) ? ['-hurt'] : []),
    ...(isHurt(1 - seat) ? ['+hurts'] : []),
  ];
}

export const duelReviewer: Reviewer<DuelView> = {
  grain: 0.03,
  isInPlan: () => false,
  skillOf: () => 'duelling',
  tellerFor(view, random) {
    const seat = view.seat ?? 0;
    const { state, guessAgain } = guessesFor(view, random);

    function tell([first]: readonly Move[]): Story {
      const start = copy(state);
      const end = copy(state);
      const moves = [first];
      apply(end, seat, first);
      const score = playUntil(end, view.turn + HORIZON, seat, moves);
      return { score, facts: [fieldFacts(seat, start, end), lifeFacts(seat, start, end)], start, moves };
    }

    return { nextSample: guessAgain, tell };
  },
};
