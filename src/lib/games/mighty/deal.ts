import * as v from 'valibot';
import type { Seat } from '../game';
import { accept, checkShape, excerpt, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { shuffled, type Random } from '$lib/core/random';
import { DECK, HAND_SIZE, KITTY_SIZE, SEATS, type Card } from './cards';
import { parseCard, tidy, writeCard } from './notation';

export interface Deal {
  dealer: Seat;
  hands: Card[][];
  kitty: Card[];
}

export function dealCards(dealer: Seat, random: Random): Deal {
  const deck = shuffled(DECK, random);
  const take = (count: number): Card[] => deck.splice(0, count).sort((a, b) => a - b);
  return { dealer, hands: Array.from({ length: SEATS }, () => take(HAND_SIZE)), kitty: take(KITTY_SIZE) };
}

const fieldsSchema = v.object({
  dealer: wholeNumber(0, SEATS - 1),
  hands: v.pipe(v.array(v.string()), v.length(SEATS)),
  kitty: v.string(),
});

function parsePile(text: string, field: string, size: number): Checked<Card[]> {
  const cards: Card[] = [];
  for (const word of tidy(text).split(/[ ,]+/).filter(Boolean)) {
    const card = parseCard(word);
    if (card === null) return refuse('problem_mighty_unknown_card', { field, card: excerpt(word) });
    cards.push(card);
  }
  return cards.length === size
    ? accept(cards)
    : refuse('problem_mighty_pile_size', { field, count: cards.length, size });
}

export function parseDeal(record: Record<string, unknown>): Checked<Deal> {
  const fields = checkShape(fieldsSchema, record);
  if (!fields.ok) return fields;
  const hands: Card[][] = [];
  for (const [seat, text] of fields.value.hands.entries()) {
    const hand = parsePile(text, `hands.${seat}`, HAND_SIZE);
    if (!hand.ok) return hand;
    hands.push(hand.value);
  }
  const kitty = parsePile(fields.value.kitty, 'kitty', KITTY_SIZE);
  if (!kitty.ok) return kitty;
  const doubled = [...hands.flat(), ...kitty.value].find((card, index, all) => all.indexOf(card) !== index);
  if (doubled !== undefined) return refuse('problem_mighty_dealt_twice', { card: writeCard(doubled) });
  return accept({ dealer: fields.value.dealer, hands, kitty: kitty.value });
}

export function writeDeal({ dealer, hands, kitty }: Deal): Record<string, unknown> {
  const writePile = (cards: Card[]): string => cards.map(writeCard).join(' ');
  return { dealer, hands: hands.map(writePile), kitty: writePile(kitty) };
}
