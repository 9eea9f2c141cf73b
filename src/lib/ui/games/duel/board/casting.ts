import { apply } from '$lib/games/duel/apply';
import { locate, pieceAt } from '$lib/games/duel/board';
import { legalMoves } from '$lib/games/duel/legal';
import { CHOOSE, PLAY, placeOf, verbOf, type Place } from '$lib/games/duel/moves';
import { sample } from '$lib/games/duel/sample';
import { copy, effectOfLink, type DuelState } from '$lib/games/duel/state';
import { view as viewOf, type DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';

/** An activation or a fusion that has begun on this screen only, so that it can still be put back. */
export interface Casting {
  /** The first move, and the answers so far. */
  moves: Move[];
  /** What the player will be asked once those are made. */
  asked: Pick<DuelView, 'question' | 'chain' | 'fusing'>;
  /** Each card that may be chosen, by the place where it lies now, and the move that will choose it. */
  answers: Map<Place, Move>;
}

/** Whether the link that was just added is asking, before anything unseen has come to light. */
function asksAtOnce(before: DuelState, after: DuelState): boolean {
  const link = after.chain.at(-1);
  // The card may have resolved, and set off an effect that has a question of its own.
  if (!link || after.activations !== before.activations + 1 || after.chain.length <= before.chain.length) return false;
  if (after.question !== 'pick') return after.question === 'cost' || after.question === 'target';
  return link.step === 0 && effectOfLink(after, link).steps[0].do === 'fuse';
}

/** What these moves leave to be chosen before the opponent has a say. Null if nothing. Unseen cards change none of it. */
export function castingAfter(view: DuelView, moves: Move[]): Casting | null {
  const verb = verbOf(moves[0]);
  if (view.seat === null || (verb !== PLAY && (verb !== CHOOSE || view.question !== 'pick'))) return null;
  const before = sample(view, seededRandom(0));
  const after = copy(before);
  for (const move of moves) apply(after, view.seat, move);
  if (after.result || !(verb === PLAY ? asksAtOnce(before, after) : after.fusing)) return null;
  const answers = legalMoves(after).map((move): [Place, Move] => [locate(before, pieceAt(after, placeOf(move))), move]);
  const { question, chain, fusing } = viewOf(after, view.seat);
  return { moves, asked: { question, chain, fusing }, answers: new Map(answers) };
}
