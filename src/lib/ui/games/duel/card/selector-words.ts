import { asksNothing } from '$lib/games/duel/card';
import type { Filter, Kind, Selector } from '$lib/games/duel/effects/selector';
import { poolCard } from '$lib/games/duel/pool';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';

export const KIND_NAMES: Record<Kind, () => string> = {
  flame: m.duel_flame,
  tide: m.duel_tide,
  wild: m.duel_wild,
  dusk: m.duel_dusk,
  steel: m.duel_steel,
  star: m.duel_star,
};
const NOUNS = { monster: m.card_monster, spell: m.card_spell, trap: m.card_trap };
const SORTS = { equipment: m.card_equipment, fusion: m.card_fusion_monster, fusionSpell: m.card_fusion_spell };
const ZONE_NOUNS = { monsters: m.card_monster, spells: m.card_spell_or_trap, grave: m.card_card };
const FIELDS = { own: m.card_own_field, foe: m.card_foe_field, any: m.card_any_field };
const FROM_GRAVES = { own: m.card_own_grave, foe: m.card_foe_grave, any: m.card_any_grave };
const IN_GRAVES = { own: m.card_in_own_grave, foe: m.card_in_foe_grave, any: m.card_in_any_grave };
const STANCES = {
  faceUp: m.card_face_up,
  faceDown: m.card_face_down,
  attack: m.card_in_attack,
  defence: m.card_in_defence,
};

/** `count` only makes the noun plural. */
export function describeFilter(filter: Filter, noun: (plural: { count: number }) => string, count = 1): string {
  const { type, kind, maxAtk, minLevel, maxLevel, sort, card } = filter;
  if (card) return m.card_named({ name: poolCard(card)?.name[getLocale()] ?? card });
  let what = (sort ? SORTS[sort] : type ? NOUNS[type] : noun)({ count });
  if (kind) what = m.card_of_kind({ what, kind: KIND_NAMES[kind]() });
  if (minLevel) what = m.card_min_level({ what, level: minLevel });
  if (maxLevel) what = m.card_max_level({ what, level: maxLevel });
  return maxAtk === undefined ? what : m.card_max_atk({ what, atk: maxAtk });
}

/** What a selector finds and where. `use` tells cards that are taken from a graveyard from those that are counted. */
export function describeSelector(
  selector: Selector,
  use: 'taken' | 'counted',
  count = 1,
): { what: string; where: string } {
  const { zone, side, stance, weakest, other } = selector;
  let what = describeFilter(selector, ZONE_NOUNS[zone], count);
  // A face-down monster shows no kind or number, and so is never counted for one.
  const needsFace = zone === 'monsters' && !asksNothing(selector) && !weakest && (!stance || stance === 'defence');
  if (needsFace) what = m.card_face_up({ what });
  if (stance) what = STANCES[stance]({ what });
  if (other) what = m.card_other({ what });
  if (weakest) what = m.card_weakest({ what });
  return { what, where: (zone !== 'grave' ? FIELDS : use === 'taken' ? FROM_GRAVES : IN_GRAVES)[side]() };
}
