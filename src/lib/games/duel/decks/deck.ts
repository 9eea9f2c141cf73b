import * as v from 'valibot';
import { accept, checkShape, excerpt, type Checked, type Problem } from '$lib/core/problem';
import { isFusion, type Card } from '../card';
import { MOST_SLOTS } from '../moves';
import { extraDeckLimit, tierOf, type DuelOptions } from '../options';
import { isAllowed, poolCard } from '../pool';

/** Card ids, one for each copy. The fusion monsters among them are the extra deck. */
export type DeckList = string[];

export const MOST_COPIES = 3;

export function copiesAllowed(card: Card): number {
  return card.limited ? 1 : MOST_COPIES;
}

export function countCopies(list: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of list) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

export function listFrom(counts: Record<string, number>): DeckList {
  return Object.entries(counts).flatMap(([id, count]) => Array.from({ length: count }, () => id));
}

/** Leaves out an id that the pool lacks. */
export function cardsOf(list: readonly string[]): Card[] {
  return list.map(poolCard).filter((card) => card !== undefined);
}

/** A list, less one copy for each in the other. */
export function without(list: readonly string[], other: readonly string[]): DeckList {
  const owed = countCopies(other);
  return list.filter((id) => {
    const copies = owed.get(id) ?? 0;
    owed.set(id, copies - 1);
    return copies <= 0;
  });
}

export function isExtra(id: string): boolean {
  const card = poolCard(id);
  return !!card && isFusion(card);
}

/** How many cards a list has outside its extra deck. */
export function mainDeckSize(list: readonly string[]): number {
  return list.filter((id) => !isExtra(id)).length;
}

/** All that makes a deck illegal. A problem about one card names it in English, and gives its `id` too. */
export function deckProblems(options: DuelOptions, list: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const tiers = [0, 0, 0];
  const count = mainDeckSize(list);
  if (count < options.smallestDeck) {
    problems.push({ key: 'problem_deck_too_small', values: { count, limit: options.smallestDeck } });
  } else if (count > options.largestDeck) {
    problems.push({ key: 'problem_deck_too_large', values: { count, limit: options.largestDeck } });
  }
  for (const [id, copies] of countCopies(list)) {
    const card = poolCard(id);
    if (!card) {
      problems.push({ key: 'problem_deck_unknown_card', values: { card: excerpt(id) } });
      continue;
    }
    const values = { id, card: card.name.en, count: copies, limit: copiesAllowed(card) };
    if (!isAllowed(options, card)) problems.push({ key: 'problem_deck_not_allowed', values });
    else if (copies > values.limit) problems.push({ key: 'problem_deck_copies', values });
    if (card.type === 'monster' && !isFusion(card)) tiers[tierOf(card.level)] += copies;
  }
  if (options.mostMidLevel !== null && tiers[1] > options.mostMidLevel) {
    problems.push({ key: 'problem_deck_mid_level', values: { count: tiers[1], limit: options.mostMidLevel } });
  }
  if (options.mostHighLevel !== null && tiers[2] > options.mostHighLevel) {
    problems.push({ key: 'problem_deck_high_level', values: { count: tiers[2], limit: options.mostHighLevel } });
  }
  const extra = { count: list.length - count, limit: extraDeckLimit(options) };
  // Where there is no extra deck, each fusion monster has been named as not allowed.
  if (extra.limit > 0 && extra.count > extra.limit) problems.push({ key: 'problem_deck_extra', values: extra });
  return problems;
}

/** Whether one more copy would break no rule, and no rule further. */
export function hasRoomFor(options: DuelOptions, list: readonly string[], id: string): boolean {
  const faults = (cards: readonly string[]): string =>
    JSON.stringify(deckProblems({ ...options, smallestDeck: 0 }, cards));
  return faults([...list, id]) === faults(list);
}

const listSchema = v.pipe(v.array(v.string()), v.maxLength(MOST_SLOTS));

export function parseEntry(options: DuelOptions, input: unknown): Checked<DeckList> {
  const shape = checkShape(listSchema, input, 'deck');
  if (!shape.ok) return shape;
  const list = [...shape.value].sort();
  const [problem] = deckProblems(options, list);
  return problem ? { ok: false, problem } : accept(list);
}
