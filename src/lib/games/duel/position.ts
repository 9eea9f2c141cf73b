import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { attaches, type Card } from './card';
import { MOST_POINTS } from './effects/selector';
import { MOST_SLOTS, NONE } from './moves';
import type { DuelOptions } from './options';
import { STANCES, newMonster, newSpell, pieceOf, spellCardOf } from './state';
import type { DuelState, Piece, Position, SidePosition } from './state';

const index = wholeNumber(0, MOST_SLOTS - 1);

const sideSchema = v.object({
  life: wholeNumber(1, MOST_POINTS),
  hand: index,
  monsters: v.optional(v.array(v.object({ card: index, stance: v.picklist(STANCES) })), []),
  spells: v.optional(
    v.array(v.object({ card: index, stage: v.picklist(['set', 'active']), host: v.optional(index) })),
    [],
  ),
  grave: v.optional(v.array(index), []),
});

export const positionSchema: v.GenericSchema<unknown, Position> = v.object({
  turn: wholeNumber(1, MOST_SLOTS),
  sides: v.pipe(v.array(sideSchema), v.length(2)),
});

function placedBy({ monsters, spells, grave }: SidePosition): number[] {
  return [...monsters, ...spells].map(({ card }) => card).concat(grave);
}

/** The part of one side's position that no duel with these cards could have, if any. */
export function faultIn(options: DuelOptions, side: SidePosition, deck: Card[], extra: Card[]): string | null {
  const cards = [...deck, ...extra];
  const placed = placedBy(side);
  const canStand = ({ card }: SidePosition['monsters'][number]): boolean => cards[card]?.type === 'monster';
  const canLie = ({ card, stage, host }: SidePosition['spells'][number]): boolean => {
    const spell = cards[card];
    if (!spell || spell.type === 'monster') return false;
    if (stage === 'set' || !attaches(spell)) return host === undefined && (stage === 'set' || !!spell.duration);
    const stance = side.monsters[host ?? NONE]?.stance;
    return stance === 'attack' || stance === 'defence';
  };
  if (side.monsters.length > options.monsterZones || !side.monsters.every(canStand)) return 'monsters';
  if (side.spells.length > options.spellZones || !side.spells.every(canLie)) return 'spells';
  if (side.grave.some((card) => card >= cards.length)) return 'grave';
  if (new Set(placed).size < placed.length) return 'card';
  return side.hand > deck.length - placed.filter((card) => card < deck.length).length ? 'hand' : null;
}

/** Rearranges a duel that has just been dealt. */
export function arrange(state: DuelState, position: Position): void {
  state.turn = position.turn;
  state.sides.forEach((side, seat) => {
    const wanted = position.sides[seat];
    const placed = placedBy(wanted).map((card) => pieceOf(seat, card));
    const isLeft = (piece: Piece): boolean => !placed.includes(piece);
    const left = [...side.hand, ...side.deck.reverse()].filter(isLeft);
    side.life = wanted.life;
    side.hand = left.slice(0, wanted.hand);
    side.deck = left.slice(wanted.hand).reverse();
    side.extra = side.extra.filter(isLeft);
    side.grave = wanted.grave.map((card) => pieceOf(seat, card));
    wanted.monsters.forEach(({ card, stance }, slot) => {
      side.monsters[slot] = { ...newMonster(pieceOf(seat, card), stance), mayTurn: true };
    });
    wanted.spells.forEach(({ card, stage, host = NONE }, slot) => {
      const spell = newSpell(pieceOf(seat, card), stage);
      const { duration } = spellCardOf(state, spell);
      const turnsLeft = stage === 'active' && typeof duration === 'number' ? duration : 0;
      side.spells[slot] = { ...spell, host: side.monsters[host]?.piece ?? NONE, turnsLeft };
    });
  });
}
