import { seededRandom } from '../../src/lib/core/random';
import { NOBODY } from '../../src/lib/games/game';
import { mighty } from '../../src/lib/games/mighty/mighty';
import { makeRecord } from '../../src/lib/records/record';
import { parseRules } from '../../src/lib/records/replay';

/** A hand of Mighty under any rules, played to its end at random. */
export function randomHand(rules: unknown, seed = 1) {
  const parsed = parseRules(mighty, rules);
  if (!parsed.ok) throw new Error(parsed.problem.key);
  for (const random = seededRandom(seed); ;) {
    const deal = mighty.deal(parsed.value, [], 0, random);
    const state = mighty.start(parsed.value, deal);
    const moves: string[] = [];
    while (state.toMove !== NOBODY) {
      const legal = mighty.legalMoves(state);
      const move = legal[random(legal.length)];
      moves.push(mighty.writeMove(state, state.toMove, move));
      mighty.apply(state, state.toMove, move);
    }
    const { played, scores } = mighty.outcome(state)!;
    if (played) return { record: makeRecord(mighty, parsed.value, deal, moves), scores };
  }
}
