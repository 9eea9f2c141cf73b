import type { ThemeId } from '$lib/games/duel/cards/themes';
import type { Starter } from '$lib/games/duel/decks/starters';
import { m } from '$lib/paraglide/messages';

interface DeckWords {
  name: () => string;
  plan: () => string;
}

/** A theme's name, and the words for its starter. */
export const THEME_WORDS: Record<ThemeId, { label: () => string } & DeckWords> = {
  swarm: { label: m.theme_swarm, name: m.deck_thicket, plan: m.deck_thicket_plan },
  graveyard: { label: m.theme_graveyard, name: m.deck_crypt, plan: m.deck_crypt_plan },
  burn: { label: m.theme_burn, name: m.deck_embers, plan: m.deck_embers_plan },
  equipment: { label: m.theme_equipment, name: m.deck_anvil, plan: m.deck_anvil_plan },
  control: { label: m.theme_control, name: m.deck_tides, plan: m.deck_tides_plan },
  fusion: { label: m.theme_fusion, name: m.deck_comet, plan: m.deck_comet_plan },
};

export function starterWords({ id, theme }: Starter): DeckWords {
  if (theme) return THEME_WORDS[theme];
  return id === 'basic-ember'
    ? { name: m.deck_ember, plan: m.deck_ember_plan }
    : { name: m.deck_reef, plan: m.deck_reef_plan };
}
