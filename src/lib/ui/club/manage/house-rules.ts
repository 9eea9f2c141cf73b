import type { Value } from '$lib/club/lines';
import type { RuleBook } from '../../house/book';
import { rulesInUse } from '../../house/chosen';
import { spelledOut } from '../../house/words';
import { PAD_GAME, type Club } from '../club';

export type ClubRules = Pick<Value<'rules'>, 'options' | 'name'>;

/** The club's, or until it has any, those that the player last chose. */
export function houseRulesOf(club: Club | null, book: RuleBook): ClubRules {
  for (const rules of [club?.front.value('rules'), rulesInUse(PAD_GAME.id)]) {
    const options = rules && spelledOut(book, rules.options);
    if (options) return { options, name: rules.name };
  }
  return { options: spelledOut(book, PAD_GAME.usual().options) ?? {} };
}
