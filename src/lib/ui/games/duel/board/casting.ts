import { apply } from '$lib/games/duel/apply';
import { locate, pieceAt } from '$lib/games/duel/board';
import { legalMoves } from '$lib/games/duel/legal';
import { PLAY, placeOf, verbOf, type Place } from '$lib/games/duel/moves';
import { sample } from '$lib/games/duel/sample';
import { copy } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';

/** A spell or trap that is being activated on this screen only, so that it can still be put back. */
export interface Casting {
  /** The activation, and the answers so far. */
  moves: Move[];
  question: 'cost' | 'target';
  /** Each card that may be chosen, by the place where it lies now, and the move that will choose it. */
  answers: Map<Place, Move>;
}

/** What these moves leave to be chosen before the opponent has a say. Null if nothing. Unseen cards change none of it. */
export function castingAfter(view: DuelView, moves: Move[]): Casting | null {
  if (view.seat === null || verbOf(moves[0]) !== PLAY) return null;
  const before = sample(view, seededRandom(0));
  const after = copy(before);
  for (const move of moves) apply(after, view.seat, move);
  const { question, chain } = after;
  if (question !== 'cost' && question !== 'target') return null;
  // The card may have resolved at once, and set off an ability that asks for a target of its own.
  if (chain.at(-1)?.piece !== pieceAt(before, placeOf(moves[0]))) return null;
  const answers = legalMoves(after).map((move): [Place, Move] => [locate(before, pieceAt(after, placeOf(move))), move]);
  return { moves, question, answers: new Map(answers) };
}
