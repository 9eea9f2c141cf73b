import { isPlain, type Card } from '../card';
import { cardsOf, copiesAllowed, hasRoomFor, isExtra, mainDeckSize, type DeckList } from './deck';
import { tierOf, type DuelOptions } from '../options';
import { POOL } from '../pool';

const kindOf = (card: Card): string => (card.type === 'monster' ? `monster ${tierOf(card.level)}` : card.type);

/** An order of which every first part has about the whole's mix of monsters, spells and traps. */
function interleave(list: readonly string[]): string[] {
  const cards = cardsOf([...list].sort());
  return [...new Set(cards.map(kindOf))]
    .map((kind) => cards.filter((card) => kindOf(card) === kind))
    .flatMap((alike) => alike.map(({ id }, index) => ({ id, place: index / alike.length })))
    .sort((one, other) => one.place - other.place)
    .map(({ id }) => id);
}

/** Allowed under any options, and enough for the largest deck. The strongest come first. */
function smallPlainMonsters(): string[] {
  return POOL.flatMap((card) => (card.type === 'monster' && isPlain(card) && tierOf(card.level) === 0 ? card : []))
    .sort((one, other) => other.atk - one.atk)
    .flatMap((card) => Array<string>(copiesAllowed(card)).fill(card.id));
}

/** A legal deck that keeps as much of this one as the options allow, filled up from each reserve in turn. */
export function fitDeck(options: DuelOptions, list: readonly string[], ...reserves: (readonly string[])[]): DeckList {
  const deck: DeckList = [];
  const take = (ids: readonly string[], size: number): void => {
    for (const id of ids)
      if ((isExtra(id) || mainDeckSize(deck) < size) && hasRoomFor(options, deck, id)) deck.push(id);
  };
  take(interleave(list), options.largestDeck);
  const fillers = reserves.flatMap((reserve) => interleave(reserve.filter((id) => !isExtra(id))));
  take([...fillers, ...smallPlainMonsters()], options.smallestDeck);
  return deck.sort();
}
