import { learnProblems } from '../app/problems';
import type { RuleBook } from './book';
import { GAMES } from '../games/registry';

learnProblems(
  import.meta.glob('$lib/paraglide/messages/problem_{house_*,malformed,duel_deck_sizes}.js', { eager: true }),
);

/** Every game's, in the order of home. */
export function loadRuleBooks(): Promise<RuleBook[]> {
  return Promise.all(GAMES.map(({ load }) => load.ruleBook()));
}
