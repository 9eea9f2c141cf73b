import { pick, shuffled, type Random } from '$lib/core/random';
import type { Card } from '$lib/games/duel/card';
import { THEME_IDS, themeOf, type ThemeId } from '$lib/games/duel/cards/themes';
import {
  cardsOf,
  copiesAllowed,
  countCopies,
  hasRoomFor,
  mainDeckSize,
  type DeckList,
} from '$lib/games/duel/decks/deck';
import { leadingTheme } from '$lib/games/duel/decks/makeup';
import { fuses, hasMaterials } from '$lib/games/duel/decks/needs';
import type { DuelOptions } from '$lib/games/duel/options';
import { FUSIONS, mainDeckCards } from '$lib/games/duel/pool';
import { appraiser } from './appraise';

/** After the first, each pass chooses every added card again, now that the rest is known. */
const PASSES = 3;
/** How much of a surprise deck is left to chance. */
const RANDOM_SHARE = 0.2;

export interface Filling {
  /** For a deck that has no theme yet. */
  theme: ThemeId;
  /** All the copies that there are, the deck's own too. Without it, any card. */
  stock?: readonly string[];
}

/**
 * The cards that bring a deck up to the smallest size, and the fusion monsters that it can then make. They break no
 * rule that the deck keeps.
 */
export function cardsToFill(options: DuelOptions, chosen: readonly string[], filling: Filling): DeckList {
  const stock = filling.stock && countCopies(filling.stock);
  const theme = leadingTheme(cardsOf(chosen)) ?? filling.theme;

  const best = (candidates: readonly Card[], list: readonly string[], prospects: DeckList = []): string | undefined => {
    const appraise = appraiser(options, cardsOf(list), theme, cardsOf(prospects));
    const held = countCopies(list);
    const isLeft = (card: Card): boolean =>
      (held.get(card.id) ?? 0) < (stock ? (stock.get(card.id) ?? 0) : copiesAllowed(card));
    return candidates
      .filter(isLeft)
      .map((card) => ({ id: card.id, worth: appraise(card) }))
      .sort((one, other) => other.worth - one.worth)
      .find(({ id }) => hasRoomFor(options, list, id))?.id;
  };
  const fusionsFor = (list: readonly string[]): DeckList => {
    const makeable = FUSIONS.filter((fusion) => hasMaterials(fusion, cardsOf(list)));
    const fusions: DeckList = [];
    for (let next = best(makeable, list); next; next = best(makeable, [...list, ...fusions])) fusions.push(next);
    return fusions;
  };

  const candidates = mainDeckCards(options);
  const missing = options.smallestDeck - mainDeckSize(chosen);
  let added: DeckList = [];
  let fusions: DeckList = [];
  for (let pass = 0; pass < PASSES; pass++) {
    for (let slot = 0; slot < missing; slot++) {
      const rest = pass === 0 ? added : added.slice(1);
      const card = best(candidates, [...chosen, ...rest], fusions);
      added = card ? [...rest, card] : rest;
    }
    fusions = fusionsFor([...chosen, ...added]);
  }
  return cardsOf([...chosen, ...added]).some(fuses) ? [...added, ...fusions] : added;
}

/** A sound deck that nobody has seen: a few cards of one theme by lot, and then whatever suits them. */
export function surpriseDeck(options: DuelOptions, random: Random): DeckList {
  const theme = pick(THEME_IDS, random);
  const themed = mainDeckCards(options).filter((card) => themeOf(card) === theme);
  const core: DeckList = [];
  for (const { id } of shuffled(themed, random).slice(0, RANDOM_SHARE * options.smallestDeck)) {
    if (hasRoomFor(options, core, id)) core.push(id);
  }
  return [...core, ...cardsToFill(options, core, { theme })];
}
