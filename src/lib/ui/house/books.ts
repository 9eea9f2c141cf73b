import type { RuleBook } from './book';
import { GAMES } from '../games/registry';

/** Every game's, in the order of home. */
export function loadRuleBooks(): Promise<RuleBook[]> {
  return Promise.all(GAMES.map(({ load }) => load.ruleBook()));
}
