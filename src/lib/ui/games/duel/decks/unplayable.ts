import { deckProblems } from '$lib/games/duel/decks/deck';
import { PRESETS, type Preset } from '$lib/games/duel/options';
import { m } from '$lib/paraglide/messages';
import { describe } from '$lib/ui/app/problems';
import { duelChoices } from '../choices';
import { withCardName } from './deck-words';
import { deckName, library, rulesNameOf, type Deck } from './library.svelte';

/** The deck that the player chose for a preset, if it can no longer be played there, and the words that say why. */
export function unplayableChoice(preset: Preset): { deck: Deck; why: string } | null {
  const deck = library.all.find(({ id }) => id === duelChoices().decks[preset]);
  if (!deck || deck.id === library.chosen(preset).id) return null;
  const [problem] = deckProblems(PRESETS[preset], deck.cards);
  const reason = problem ? describe(withCardName(problem)) : m.deck_now_for({ rules: rulesNameOf(deck) });
  return { deck, why: m.deck_unplayable({ name: deckName(deck), reason }) };
}
