import * as v from 'valibot';
import { accept, checkShape, excerpt, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { shuffled, type Random } from '$lib/core/random';
import type { Seat } from '../game';
import { isFusion, type Card } from './card';
import { cardSchema } from './effects/card-schema';
import { recordedCardSchema } from './effects/recorded-card';
import { MOST_SLOTS } from './moves';
import type { DuelOptions } from './options';
import { cardIn, parseBareMonster, poolCard } from './pool';
import { faultIn, positionSchema } from './position';
import { FIRST_RULINGS, RULINGS, type DuelDeal } from './state';

const LONGEST_RECORDED_EXTRA = 24;
const LONGEST_RECORDED_DECK = MOST_SLOTS - LONGEST_RECORDED_EXTRA;

const dealSchema = v.object({
  rulings: v.optional(wholeNumber(FIRST_RULINGS, Infinity)),
  first: wholeNumber(0, 1),
  decks: v.pipe(v.array(v.array(v.string())), v.length(2)),
  extra: v.optional(v.pipe(v.array(v.pipe(v.array(v.string()), v.maxLength(LONGEST_RECORDED_EXTRA))), v.length(2)), [
    [],
    [],
  ]),
  cards: v.optional(v.record(v.string(), recordedCardSchema), {}),
  position: v.optional(positionSchema),
});

export function deal(lists: readonly (readonly string[])[], random: Random): DuelDeal {
  const all = lists.map((list) => list.map((id) => cardIn({ foreign: [] }, id)));
  const decks = all.map((cards) =>
    shuffled(
      cards.filter((card) => !isFusion(card)),
      random,
    ),
  );
  return { rulings: RULINGS, first: random(2), decks, extra: all.map((cards) => cards.filter(isFusion)), foreign: [] };
}

function isInPool(card: Card): boolean {
  const current = poolCard(card.id);
  // The schema writes fields in one order, so equal cards give equal text.
  return !!current && JSON.stringify(v.parse(cardSchema, current)) === JSON.stringify(card);
}

function parsePile(entries: string[], seat: Seat, isExtra: boolean, foreign: Map<string, Card>): Checked<Card[]> {
  const pile: Card[] = [];
  for (const entry of entries) {
    const id = entry.normalize('NFKC').replace(/\s/g, '').toLowerCase();
    const card = foreign.get(id) ?? poolCard(id) ?? parseBareMonster(id);
    const values = { seat, entry: excerpt(entry) };
    if (!card) return refuse('problem_duel_deck_entry', values);
    if (isFusion(card) !== isExtra)
      return refuse(isExtra ? 'problem_duel_not_a_fusion' : 'problem_duel_fusion_in_deck', values);
    pile.push(card);
  }
  return accept(pile);
}

export function parseDeal(options: DuelOptions, record: Record<string, unknown>): Checked<DuelDeal> {
  const shape = checkShape(dealSchema, record);
  if (!shape.ok) return shape;
  // The app has always spelled its rules out, and at first named no rulings.
  const { rulings = typeof record.rules === 'string' ? RULINGS : FIRST_RULINGS, first, position } = shape.value;
  if (rulings > RULINGS) return refuse('problem_duel_newer_rulings');
  const misfiled = Object.entries(shape.value.cards).find(([id, card]) => id !== card.id);
  if (misfiled) return refuse('problem_malformed', { field: `cards.${excerpt(misfiled[0])}.id` });
  const spelled = Object.values(shape.value.cards).filter((card) => !isInPool(card));
  const foreign = new Map(spelled.map((card) => [card.id, card]));

  const decks: Card[][] = [];
  const extra: Card[][] = [];
  for (const [seat, entries] of shape.value.decks.entries()) {
    const least = position ? 0 : options.openingHand;
    if (entries.length < least || entries.length > LONGEST_RECORDED_DECK) {
      return refuse('problem_duel_recorded_deck', { seat, least, most: LONGEST_RECORDED_DECK });
    }
    const deck = parsePile(entries, seat, false, foreign);
    if (!deck.ok) return deck;
    const fusions = parsePile(shape.value.extra[seat], seat, true, foreign);
    if (!fusions.ok) return fusions;
    const fault = position && faultIn(options, position.sides[seat], deck.value, fusions.value);
    if (fault) return refuse('problem_malformed', { field: `position.sides.${seat}.${fault}` });
    decks.push(deck.value);
    extra.push(fusions.value);
  }
  const used = spelled.filter((card) => [...decks, ...extra].some((pile) => pile.includes(card)));
  return accept({
    rulings: rulings === FIRST_RULINGS ? FIRST_RULINGS : RULINGS,
    first,
    decks,
    extra,
    foreign: used.sort((one, other) => (one.id < other.id ? -1 : 1)),
    ...(position && { position }),
  });
}

export function writeDeal({ rulings, first, decks, extra, position }: DuelDeal): Record<string, unknown> {
  const named = [...decks, ...extra].flat().filter((card) => !parseBareMonster(card.id));
  const ids = (piles: Card[][]): string[][] => piles.map((pile) => pile.map((card) => card.id));
  return {
    ...(rulings > FIRST_RULINGS && { rulings }),
    first,
    decks: ids(decks),
    ...(extra.flat().length > 0 && { extra: ids(extra) }),
    ...(position && { position }),
    cards: Object.fromEntries(named.map((card) => [card.id, card])),
  };
}

/** What a seat brought to a deal, as a deck list holds it. */
export function dealtCards({ decks, extra }: DuelDeal, seat: Seat): Card[] {
  return [...decks[seat], ...extra[seat]];
}
