import type { Ability } from '$lib/games/duel/decks/abilities';
import { m } from '$lib/paraglide/messages';

export const ABILITY_WORDS: Record<Ability, () => string> = {
  draw: m.deck_does_draw,
  search: m.deck_does_search,
  summon: m.deck_does_summon,
  fuse: m.deck_does_fuse,
  graveyard: m.deck_does_graveyard,
  removeMonster: m.deck_does_remove_monster,
  removeSpell: m.deck_does_remove_spell,
  counter: m.deck_does_counter,
  burn: m.deck_does_burn,
  heal: m.deck_does_heal,
  stats: m.deck_does_stats,
  equip: m.deck_does_equip,
  offence: m.deck_does_offence,
  defence: m.deck_does_defence,
  position: m.deck_does_position,
  onSummon: m.deck_on_summon,
  onFlip: m.deck_on_flip,
  onBattle: m.deck_on_battle,
  onDeath: m.deck_on_death,
  eachTurn: m.deck_each_turn,
  onAct: m.deck_on_act,
  none: m.deck_does_nothing,
};
