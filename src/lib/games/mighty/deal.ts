import * as v from 'valibot';
import type { Seat } from '../game';
import { accept, checkShape, excerpt, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import { shuffled, type Random } from '$lib/core/random';
import type { Card } from './cards';
import { layoutOf, type Layout } from './layout';
import { parseCard, tidy, writeCard } from './notation';
import type { Options } from './options';

export interface Deal {
  dealer: Seat;
  /** Empty for a seat that sits out, and before a draft. */
  hands: Card[][];
  kitty: Card[];
  /** The whole deck: as the stock of a draft, top first, or as the order that the pool is shared in after a kill. */
  order: Card[];
}

export function sittersOf({ seats, sitters }: Layout, dealer: Seat, resting: Seat): Seat[] {
  return [dealer, resting === dealer ? (dealer + seats - 1) % seats : resting].slice(0, sitters);
}

/** `resting` declared the last played hand. Where two sit out, it is the second. */
export function dealCards(options: Options, dealer: Seat, random: Random, resting: Seat = dealer): Deal {
  const layout = layoutOf(options);
  const deck = shuffled(layout.deck, random);
  if (layout.drafts) return { dealer, hands: [[], []], kitty: [], order: deck };
  const take = (count: number): Card[] => deck.splice(0, count).sort((a, b) => a - b);
  const sitters = sittersOf(layout, dealer, resting);
  return {
    dealer,
    hands: Array.from({ length: layout.seats }, (_, seat) => take(sitters.includes(seat) ? 0 : layout.dealtHand)),
    kitty: take(layout.dealtKitty),
    order: layout.kills > 0 ? shuffled(layout.deck, random) : [],
  };
}

type Pile = [field: string, text: unknown, size: number];

/** Reads piles that hold no card twice between them. */
function parsePiles(deck: readonly Card[], piles: Pile[]): Checked<Card[][]> {
  const read: Card[][] = [];
  for (const [field, text, size] of piles) {
    if (typeof text !== 'string') return refuse('problem_malformed', { field });
    const cards: Card[] = [];
    for (const word of tidy(text).split(/[ ,]+/).filter(Boolean)) {
      const card = parseCard(word);
      if (card === null) return refuse('problem_mighty_unknown_card', { field, card: excerpt(word) });
      if (!deck.includes(card)) return refuse('problem_mighty_not_in_deck', { card: writeCard(card) });
      cards.push(card);
    }
    if (cards.length !== size) return refuse('problem_mighty_pile_size', { field, count: cards.length, size });
    read.push(cards);
  }
  const doubled = read.flat().find((card, index, all) => all.indexOf(card) !== index);
  return doubled === undefined ? accept(read) : refuse('problem_mighty_dealt_twice', { card: writeCard(doubled) });
}

function parseHands(layout: Layout, dealer: Seat, record: Record<string, unknown>): Checked<Card[][]> {
  const texts = checkShape(v.pipe(v.array(v.string()), v.length(layout.seats)), record.hands, 'hands');
  if (!texts.ok) return texts;
  const resting = texts.value.findIndex((text, seat) => seat !== dealer && tidy(text) === '');
  const sitters = sittersOf(layout, dealer, resting < 0 ? dealer : resting);
  return parsePiles(layout.deck, [
    ...texts.value.map((text, seat): Pile => [`hands.${seat}`, text, sitters.includes(seat) ? 0 : layout.dealtHand]),
    ['kitty', record.kitty, layout.dealtKitty],
  ]);
}

export function parseDeal(options: Options, record: Record<string, unknown>): Checked<Deal> {
  const layout = layoutOf(options);
  const dealer = checkShape(wholeNumber(0, layout.seats - 1), record.dealer, 'dealer');
  if (!dealer.ok) return dealer;
  const piles = layout.drafts ? accept([[], [], []]) : parseHands(layout, dealer.value, record);
  if (!piles.ok) return piles;
  const field = layout.drafts ? 'stock' : layout.kills > 0 ? 'order' : null;
  const order = field ? parsePiles(layout.deck, [[field, record[field], layout.deck.length]]) : accept([[]]);
  if (!order.ok) return order;
  return accept({
    dealer: dealer.value,
    hands: piles.value.slice(0, layout.seats),
    kitty: piles.value[layout.seats],
    order: order.value[0],
  });
}

export function writeDeal({ dealer, hands, kitty, order }: Deal): Record<string, unknown> {
  const writePile = (cards: Card[]): string => cards.map(writeCard).join(' ');
  if (kitty.length === 0) return { dealer, stock: writePile(order) };
  return {
    dealer,
    hands: hands.map(writePile),
    kitty: writePile(kitty),
    ...(order.length > 0 && { order: writePile(order) }),
  };
}
