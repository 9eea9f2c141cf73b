import * as v from 'valibot';
import { accept, checkShape, excerpt, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { shuffled, type Random } from '$lib/core/random';
import { cardSchema, type Card } from './card';
import { MOST_SLOTS } from './moves';
import type { DuelOptions } from './options';
import { cardIn, parseBareMonster, poolCard } from './pool';
import { FIRST_RULINGS, RULINGS, type DuelDeal } from './state';

const LONGEST_RECORDED_DECK = MOST_SLOTS - 24;

const dealSchema = v.object({
  rulings: v.optional(wholeNumber(FIRST_RULINGS, Infinity)),
  first: wholeNumber(0, 1),
  decks: v.pipe(v.array(v.array(v.string())), v.length(2)),
  cards: v.optional(v.record(v.string(), cardSchema), {}),
});

export function deal(lists: readonly (readonly string[])[], random: Random): DuelDeal {
  const decks = lists.map((list) => shuffled(list, random).map((id) => cardIn({ foreign: [] }, id)));
  return { rulings: RULINGS, first: random(2), decks, foreign: [] };
}

function isInPool(card: Card): boolean {
  const current = poolCard(card.id);
  // The schema writes fields in one order, so equal cards give equal text.
  return !!current && JSON.stringify(v.parse(cardSchema, current)) === JSON.stringify(card);
}

export function parseDeal(options: DuelOptions, record: Record<string, unknown>): Checked<DuelDeal> {
  const shape = checkShape(dealSchema, record);
  if (!shape.ok) return shape;
  // The app has always spelled its rules out, and at first named no rulings.
  const { rulings = typeof record.rules === 'string' ? RULINGS : FIRST_RULINGS, first } = shape.value;
  if (rulings > RULINGS) return refuse('problem_duel_newer_rulings');
  const misfiled = Object.entries(shape.value.cards).find(([id, card]) => id !== card.id);
  if (misfiled) return refuse('problem_malformed', { field: `cards.${excerpt(misfiled[0])}.id` });
  const spelled = Object.values(shape.value.cards).filter((card) => !isInPool(card));
  const foreign = new Map(spelled.map((card) => [card.id, card]));

  const decks: Card[][] = [];
  for (const [seat, entries] of shape.value.decks.entries()) {
    if (entries.length < options.openingHand || entries.length > LONGEST_RECORDED_DECK) {
      return refuse('problem_duel_recorded_deck', { seat, least: options.openingHand, most: LONGEST_RECORDED_DECK });
    }
    const deck: Card[] = [];
    for (const entry of entries) {
      const id = entry.normalize('NFKC').replace(/\s/g, '').toLowerCase();
      const card = foreign.get(id) ?? poolCard(id) ?? parseBareMonster(id);
      if (!card) return refuse('problem_duel_deck_entry', { seat, entry: excerpt(entry) });
      deck.push(card);
    }
    decks.push(deck);
  }
  const used = spelled.filter((card) => decks.some((deck) => deck.includes(card)));
  return accept({ rulings, first, decks, foreign: used.sort((one, other) => (one.id < other.id ? -1 : 1)) });
}

export function writeDeal({ rulings, first, decks }: DuelDeal): Record<string, unknown> {
  const named = decks.flat().filter((card) => !parseBareMonster(card.id));
  return {
    ...(rulings > FIRST_RULINGS && { rulings }),
    first,
    decks: decks.map((deck) => deck.map((card) => card.id)),
    cards: Object.fromEntries(named.map((card) => [card.id, card])),
  };
}
