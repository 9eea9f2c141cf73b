import { isFusion, type Card } from '../card';
import { parseBareMonster, poolCard } from '../pool';
import { RULINGS, type DuelDeal, type SidePosition, type Stance } from '../state';

/** Each pile is ids with spaces between. A monster may end in `:defence` or `:faceDown`. A deck is top card first. */
export interface SideLayout {
  life?: number;
  monsters?: string;
  set?: string;
  /** Lasting cards that are face up. An attached one ends in `:` and its monster's slot. */
  active?: string;
  hand?: string;
  grave?: string;
  deck?: string;
  extra?: string;
}

/** Late enough for either player to have attacked. */
export const PUZZLE_TURN = 3;

const entriesOf = (pile = ''): string[][] => pile.match(/\S+/g)?.map((entry) => entry.split(':')) ?? [];

function layOutSide(
  layout: SideLayout,
  life: number,
  foreign: Card[],
): { deck: Card[]; extra: Card[]; side: SidePosition } {
  const piles = [layout.monsters, layout.set, layout.active, layout.hand, layout.grave, layout.deck, layout.extra];
  const [monsters, set, active, hand, grave, ...rest] = piles.map((pile) =>
    entriesOf(pile).map(([id, how]) => {
      const card = foreign.find((one) => one.id === id) ?? poolCard(id) ?? parseBareMonster(id);
      if (!card) throw new Error(`There is no card ${id}.`);
      return { card, how: how as string | undefined };
    }),
  );
  const all = [monsters, set, active, hand, grave, ...rest].flat();
  const [deck, extra] = [false, true].map((fuses) => all.filter(({ card }) => isFusion(card) === fuses));
  const indexOf = (entry: (typeof all)[number]): number => [...deck, ...extra].indexOf(entry);
  return {
    deck: deck.map(({ card }) => card),
    extra: extra.map(({ card }) => card),
    side: {
      life: layout.life ?? life,
      hand: hand.length,
      monsters: monsters.map((entry) => ({ card: indexOf(entry), stance: (entry.how ?? 'attack') as Stance })),
      spells: [
        ...set.map((entry) => ({ card: indexOf(entry), stage: 'set' as const })),
        ...active.map((entry) => ({
          card: indexOf(entry),
          stage: 'active' as const,
          ...(entry.how && { host: Number(entry.how) }),
        })),
      ],
      grave: grave.map(indexOf),
    },
  };
}

/** The deal that begins with these two sides, and seat 0 to move. `life` is for a side that names none. */
export function layOut(layouts: SideLayout[], life: number, foreign: Card[] = []): DuelDeal {
  const seats = layouts.map((layout) => layOutSide(layout, life, foreign));
  return {
    rulings: RULINGS,
    first: 0,
    decks: seats.map(({ deck }) => deck),
    extra: seats.map(({ extra }) => extra),
    foreign,
    position: { turn: PUZZLE_TURN, sides: seats.map(({ side }) => side) },
  };
}
