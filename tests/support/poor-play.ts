import { answer } from '../../src/lib/bots/answer';
import { seededRandom } from '../../src/lib/core/random';
import { NOBODY } from '../../src/lib/games/game';
import type { SetDeal } from '../../src/lib/games/set-deal';
import { replay } from '../../src/lib/records/replay';

/** A set deal played out, with `novice` in the player's seat and `club` in the others. */
export async function playedPoorly(deal: SetDeal, seed = 1) {
  const dealt = await replay(deal);
  if (!dealt.ok) throw new Error(dealt.problem.key);
  const { game, state } = dealt.value;
  const random = seededRandom(seed);
  const moves: string[] = [];
  for (let seat = game.toMove(state); seat !== NOBODY; seat = game.toMove(state)) {
    const level = seat === deal.seat ? 'novice' : 'club';
    const move = await answer({ game: game.id, level, view: game.view(state, seat) }, random);
    moves.push(game.writeMove(state, seat, move));
    game.apply(state, seat, move);
  }
  return { hand: { ...deal, moves, helped: false }, scores: game.outcome(state)!.scores };
}
