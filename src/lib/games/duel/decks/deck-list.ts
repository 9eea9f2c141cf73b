import { isFusion, type Card, type Language } from '../card';
import { CARD_TYPES } from '../effects/selector';
import { cardsOf, countCopies } from './deck';
import type { SharedDeck } from './deck-link';

const levelOf = (card: Card): number => (card.type === 'monster' ? card.level : 0);
const atkOf = (card: Card): number => (card.type === 'monster' ? card.atk : 0);

/** Monsters from the highest level down, then spells, then traps, then fusion monsters. */
export function byRank(one: Card, other: Card): number {
  return (
    Number(isFusion(one)) - Number(isFusion(other)) ||
    CARD_TYPES.indexOf(one.type) - CARD_TYPES.indexOf(other.type) ||
    levelOf(other) - levelOf(one) ||
    atkOf(other) - atkOf(one) ||
    (one.id < other.id ? -1 : 1)
  );
}

/** The normal form: one `COUNT NAME` line for each card. */
export function writeDeckList(counts: ReadonlyMap<string, number>, language: Language): string {
  const cards = cardsOf([...counts.keys()]).sort(byRank);
  return cards.map((card) => `${counts.get(card.id)} ${card.name[language]}`).join('\n');
}

/** The normal form under the deck's name and preset, which the reader takes up again. */
export function writeDeck({ name, preset, cards }: SharedDeck, language: Language): string {
  const fields = [...(name.trim() ? [`# name: ${name.trim()}`] : []), `# rules: ${preset}`];
  return [...fields, writeDeckList(countCopies(cards), language)].join('\n');
}
