import type { Card } from '$lib/games/duel/card';
import { THEME_IDS, themeOf } from '$lib/games/duel/cards/themes';
import { copiesAllowed } from '$lib/games/duel/decks/deck';
import { tributesFor, type DuelOptions } from '$lib/games/duel/options';
import { FUSIONS, POOL, bareMonster, cardIn, mainDeckCards } from '$lib/games/duel/pool';
import { restore } from '$lib/games/duel/sample';
import { pieceOf, type DuelState } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import { shuffled, type Random } from '$lib/core/random';
import stored from './weights.json';

/** Where a card can lie unseen. */
export const HIDEOUTS = ['deck', 'hand', 'field'] as const;
export type Hideout = (typeof HIDEOUTS)[number];

/** How often each card of the pool lay in each hideout in self-play, without spells and with them. */
const SIGHTINGS: Record<string, Record<string, number[] | undefined>> = stored.sightings;
export const familyOf = (options: DuelOptions): string => (options.spellZones > 0 ? 'spells' : 'plain');

/** A card that has been seen is in the deck, so its other copies are likely to be. */
const SEEN_BEFORE = 2;

/** How many cards of each theme a deck is taken to have shown before it shows any. */
const THEME_PRIOR = 0.15;

/** How much likelier each card is for the themes of those seen. Without effects a deck has no reason to keep to one. */
function themeLikelihood(view: DuelView, seen: readonly Card[]): (card: Card) => number {
  const themes = view.options.abilities ? seen.flatMap((card) => themeOf(card) ?? []) : [];
  return (card) => {
    const theme = themeOf(card);
    const alike = themes.filter((other) => other === theme).length;
    return theme ? (THEME_PRIOR + alike) / (THEME_PRIOR + themes.length / THEME_IDS.length) : 1;
  };
}

/** Draws from the card pool, never from the opponent's list. Copies that are in sight cannot be drawn again. */
function urn(view: DuelView, hideout: Hideout, cards: readonly Card[], random: Random): () => Card {
  const { grave, banished, monsters, spells } = view.sides[1 - (view.seat ?? 0)];
  const seen = [...grave, ...banished, ...monsters.map((one) => one?.face?.card), ...spells.map((one) => one?.card)];
  const likelihood = themeLikelihood(
    view,
    seen.flatMap((id) => (id ? cardIn(view, id) : [])),
  );
  const tickets = cards.flatMap((card) => {
    const copies = seen.filter((id) => id === card.id).length;
    const share = copies === 0 ? 1 : SEEN_BEFORE * Math.max(0, 1 - copies / copiesAllowed(card));
    const sightings = 1 + (SIGHTINGS[familyOf(view.options)][card.id]?.[HIDEOUTS.indexOf(hideout)] ?? 0);
    return new Array<Card>(Math.round(share * sightings * likelihood(card))).fill(card);
  });
  const stock = tickets.length > 0 ? tickets : cards;
  return () => stock[random(stock.length)];
}

/** A state that fits a view, and a way to guess its hidden cards and shuffle the viewer's deck again, in place. */
export function guessesFor(view: DuelView, random: Random): { state: DuelState; guessAgain: () => void } {
  const { options } = view;
  const seat = view.seat ?? 0;
  const allowed = mainDeckCards(options);
  const draws = new Map<Card, () => Card>();
  const standIn = (hideout: Hideout, cards: readonly Card[]): Card => {
    const card = bareMonster(1, 0, 0);
    draws.set(card, urn(view, hideout, cards, random));
    return card;
  };
  const anyCard = standIn('deck', allowed);
  const anyFusion = standIn('deck', FUSIONS);
  const inHand = urn(view, 'hand', allowed, random);
  const state = restore(view, {
    monster: (tributes) =>
      standIn(
        'field',
        allowed.filter((card) => card.type === 'monster' && tributesFor(options, card.level) === tributes),
      ),
    spell: () =>
      standIn(
        'field',
        POOL.filter((card) => card.type !== 'monster'),
      ),
    card: () => anyCard,
    fusion: () => anyFusion,
    order: (deck) => deck,
  });
  const hidden = state.cards.flatMap((cards, owner) =>
    cards.flatMap((card, index) => {
      const draw = state.sides[1 - seat].hand.includes(pieceOf(owner, index)) ? inHand : draws.get(card);
      return draw ? [{ cards, index, draw }] : [];
    }),
  );
  const guessAgain = (): void => {
    for (const { cards, index, draw } of hidden) cards[index] = draw();
    state.sides[seat].deck = shuffled(state.sides[seat].deck, random);
  };
  return { state, guessAgain };
}
