import { goto } from '$app/navigation';
import { deckProblems, type DeckList } from '$lib/games/duel/decks/deck';
import type { SharedDeck } from '$lib/games/duel/decks/deck-link';
import { PRESETS, PRESET_NAMES, type DuelOptions, type Preset } from '$lib/games/duel/options';
import { STARTERS, fittedDeck, startersFor } from '$lib/games/duel/decks/starters';
import { nearestPreset } from '$lib/games/house-rules';
import { m } from '$lib/paraglide/messages';
import { listDecks, saveDeck } from '$lib/storage/decks';
import { newId } from '$lib/ui/app/ids';
import { withoutBidiControls } from '$lib/ui/app/formats';
import { profile } from '$lib/ui/app/profile.svelte';
import { alreadyReported, followShelf, shelves } from '$lib/ui/app/store.svelte';
import { starterWords } from '../card/theme-words';
import { duelBook } from '../house-rules';
import { saved } from '$lib/ui/house/saved.svelte';
import { presetIn } from '$lib/ui/house/words';
import { PRESET_WORDS, duelChoices } from '../choices';

export interface BuiltDeck extends SharedDeck {
  /** The id of the house rules that it is built for. Once those are deleted, it is the preset's again. */
  house?: string;
}

export interface Deck extends BuiltDeck {
  id: string;
  /** A starter's way of playing. The player's own decks have none. */
  plan?: string;
}

export const deckName = ({ name }: SharedDeck): string => withoutBidiControls(name) || m.deck_unnamed();
export const deckAddress = (id: string): string => `#/decks/${id}`;
export const presetName = (preset: Preset): string =>
  PRESET_WORDS.find(({ value }) => value === preset)?.label() ?? preset;

export const rulesNameOf = ({ preset, house }: BuiltDeck): string => saved.withId(house)?.name ?? presetName(preset);
export const optionsOf = ({ preset, house }: BuiltDeck): DuelOptions =>
  (saved.withId(house)?.options as DuelOptions | undefined) ?? PRESETS[preset];
export const fits = ({ cards }: SharedDeck, options: DuelOptions): boolean => deckProblems(options, cards).length === 0;
export const isLegal = (deck: BuiltDeck): boolean => fits(deck, optionsOf(deck));

export const presetOf = (options: unknown): Preset | undefined => presetIn(duelBook, options) as Preset | undefined;

/** Where the choice of a deck is remembered. All house rules that are not saved here share one place. */
const choiceKey = (options: DuelOptions): string =>
  presetOf(options) ?? saved.matching(duelBook, options)?.id ?? 'house';

/** The starter decks and the player's own. A change shows at once, and is stored behind it. */
class Library {
  #own: Deck[] = $state.raw([]);
  /** Stored decks that this version cannot read. */
  unreadable = $state(0);

  constructor() {
    followShelf('decks', () => void this.#read());
    profile.onSwitch(() => {
      this.#own = [];
      this.unreadable = 0;
    });
  }

  get all(): Deck[] {
    const starters = STARTERS.map((starter) => {
      const { id, preset, cards } = starter;
      const { name, plan } = starterWords(starter);
      return { id, preset, cards, name: name(), plan: plan() };
    });
    return [...starters, ...this.#own];
  }

  async load(): Promise<void> {
    await Promise.all([this.#read(), saved.load()]);
  }

  async #read(): Promise<void> {
    const { decks } = shelves;
    const stored = await listDecks(decks).catch(alreadyReported);
    if (!stored || decks !== shelves.decks) return;
    this.#own = stored.decks.flatMap(({ id, name, cards, house, preset: named }) => {
      const preset = PRESET_NAMES.find((known) => known === named);
      return preset ? { id, name: withoutBidiControls(name), cards, preset, house } : [];
    });
    this.unreadable = stored.unreadable + stored.decks.length - this.#own.length;
  }

  /** The deck to play with: the one chosen while it is legal, or else the first starter. */
  chosen(preset: Preset): Deck {
    const decks = this.all.filter((deck) => deck.preset === preset);
    return decks.find((deck) => deck.id === duelChoices().decks[preset] && fits(deck, PRESETS[preset])) ?? decks[0];
  }

  /** Under a preset its legal decks, and under house rules all. */
  offeredUnder(options: DuelOptions): Deck[] {
    const preset = presetOf(options);
    return this.all.filter((deck) => !preset || (deck.preset === preset && fits(deck, options)));
  }

  /** Under house rules any deck may be chosen. Until one is, the nearest preset's serves, or another that fits. */
  chosenUnder(options: DuelOptions): Deck {
    const preset = nearestPreset(PRESETS, options);
    if (presetOf(options)) return this.chosen(preset);
    const usual = this.chosen(preset);
    return (
      this.all.find(({ id }) => id === duelChoices().decks[choiceKey(options)]) ??
      [usual, ...this.all].find((deck) => deck.preset === preset && fits(deck, options)) ??
      usual
    );
  }

  /** The other side's deck: the one with this id if it is on offer, or else a starter that is not the player's choice. */
  rivalUnder(options: DuelOptions, wanted: string): Deck {
    const usual = this.chosenUnder(options);
    const other = startersFor(options).find(({ id }) => id !== usual.id)?.id;
    const offered = this.offeredUnder(options);
    return offered.find(({ id }) => id === wanted) ?? offered.find(({ id }) => id === other) ?? usual;
  }

  /** What the player brings to a duel under these options, which is always legal. */
  cardsUnder(options: DuelOptions): DeckList {
    return fittedDeck(options, this.chosenUnder(options).cards);
  }

  choose(deck: Deck, options = optionsOf(deck)): void {
    const key = choiceKey(options);
    profile.revise('duel', (stored) => ({ ...Object(stored), decks: { ...Object(stored).decks, [key]: deck.id } }));
  }

  save({ id, name, preset, cards, house }: Deck): Promise<void> {
    const deck = { id, name, preset, cards: [...cards], ...(house && { house }) };
    const before = this.#own.find((other) => other.id === id);
    this.#own = [deck, ...this.#own.filter((other) => other.id !== id)];
    return saveDeck(shelves.decks, { ...deck, savedAt: Date.now() }, before).catch(alreadyReported);
  }

  /** Stores a deck as a new one of the player's own, and opens it. */
  async adopt(deck: BuiltDeck, replaceState = false): Promise<void> {
    const id = newId();
    if (deck.house) this.choose({ ...deck, id });
    await this.save({ ...deck, id });
    await goto(deckAddress(id), { replaceState });
  }

  remove(id: string): Promise<void> {
    this.#own = this.#own.filter((deck) => deck.id !== id);
    return shelves.decks.remove(id).catch(alreadyReported);
  }
}

export const library = new Library();
