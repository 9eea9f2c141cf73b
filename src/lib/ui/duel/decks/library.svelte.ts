import { goto } from '$app/navigation';
import { deckProblems } from '$lib/games/duel/deck';
import type { SharedDeck } from '$lib/games/duel/deck-link';
import { PRESETS, PRESET_NAMES, type DuelOptions, type Preset } from '$lib/games/duel/options';
import { STARTERS } from '$lib/games/duel/starters';
import { m } from '$lib/paraglide/messages';
import { listDecks, removeDeck, saveDeck } from '$lib/storage/decks';
import { newId } from '../../app/ids';
import { learnProblems } from '../../app/problems';
import '../../table/problems';
import { profile } from '../../app/profile.svelte';
import { alreadyReported, shelves } from '../../app/store.svelte';
import { PRESET_WORDS, chooseForDuel, duelChoices } from '../choices';

learnProblems(import.meta.glob('$lib/paraglide/messages/problem_deck_*.js', { eager: true }));

export interface Deck extends SharedDeck {
  id: string;
  /** A starter's way of playing. The player's own decks have none. */
  plan?: string;
}

const PLANS = {
  ember: { name: m.deck_ember, plan: m.deck_ember_plan },
  reef: { name: m.deck_reef, plan: m.deck_reef_plan },
};

export const deckName = ({ name }: SharedDeck): string => name || m.deck_unnamed();
export const deckAddress = (id: string): string => `#/decks/${id}`;
export const isLegal = ({ preset, cards }: SharedDeck): boolean => deckProblems(PRESETS[preset], cards).length === 0;
export const presetName = (preset: Preset): string =>
  PRESET_WORDS.find(({ value }) => value === preset)?.label() ?? preset;

export function presetOf(options: unknown): Preset | undefined {
  const given = options as Partial<DuelOptions> | null;
  const equals = (preset: DuelOptions): boolean =>
    Object.entries(preset).every(([name, value]) => given?.[name as keyof DuelOptions] === value);
  return PRESET_NAMES.find((name) => equals(PRESETS[name]));
}

/** The starter decks and the player's own. A change shows at once, and is stored behind it. */
class Library {
  #own: Deck[] = $state.raw([]);
  /** Stored decks that this version cannot read. */
  unreadable = $state(0);

  get all(): Deck[] {
    const starters = STARTERS.map(({ id, preset, cards }) => {
      const { name, plan } = PLANS[id.endsWith('ember') ? 'ember' : 'reef'];
      return { id, preset, cards, name: name(), plan: plan() };
    });
    return [...starters, ...this.#own];
  }

  async load(): Promise<void> {
    const stored = await listDecks(shelves.decks, profile.id).catch(alreadyReported);
    if (!stored) return;
    this.#own = stored.decks.flatMap(({ id, name, cards, preset: named }) => {
      const preset = PRESET_NAMES.find((known) => known === named);
      return preset ? { id, name, cards, preset } : [];
    });
    this.unreadable = stored.unreadable + stored.decks.length - this.#own.length;
  }

  /** The deck to play with: the one chosen while it is legal, or else the first starter. */
  chosen(preset: Preset): Deck {
    const decks = this.all.filter((deck) => deck.preset === preset);
    return decks.find((deck) => deck.id === duelChoices().decks[preset] && isLegal(deck)) ?? decks[0];
  }

  choose({ preset, id }: Deck): void {
    chooseForDuel({ decks: { ...duelChoices().decks, [preset]: id } });
  }

  save({ id, name, preset, cards }: Deck): Promise<void> {
    const deck = { id, name, preset, cards };
    this.#own = [deck, ...this.#own.filter((other) => other.id !== id)];
    return saveDeck(shelves.decks, profile.id, { ...deck, savedAt: Date.now() }).catch(alreadyReported);
  }

  /** Stores a deck as a new one of the player's own, and opens it. */
  async adopt(deck: SharedDeck, replaceState = false): Promise<void> {
    const id = newId();
    await this.save({ ...deck, id });
    await goto(deckAddress(id), { replaceState });
  }

  remove(id: string): Promise<void> {
    this.#own = this.#own.filter((deck) => deck.id !== id);
    return removeDeck(shelves.decks, profile.id, id).catch(alreadyReported);
  }
}

export const library = new Library();
