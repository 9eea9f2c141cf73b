import type { Seat } from '$lib/games/game';
import {
  ACE,
  KING,
  RED_JOKER,
  SET_SIZE,
  isJoker,
  isPointCard,
  rankOf,
  suitOf,
  type Card,
} from '$lib/games/mighty/cards';
import { FACE_DOWN, OUT_OF_PLAY } from '$lib/games/mighty/knowledge';
import { Kind, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { cardsPlayedBy } from '$lib/games/mighty/view';
import type { Position } from './position';

/** Where the unseen cards probably are. */
export interface Whereabouts {
  /** By card, then by place. Empty for a card that has been seen. */
  chances: number[][];
  /** The unseen cards of each suit, rising. */
  unseen: Card[][];
}

const BALANCING_ROUNDS = 5;

/** How much likelier than a small side card each card is to lie in each place, going by the bids and the call. */
function leanings(position: Position): (card: Card, place: number) => number {
  const { view, options, layout, declarer, trump, mighty, called } = position;
  const trumpsShown = cardsPlayedBy(view, declarer).filter((card) => suitOf(card) === trump).length;
  const suitsBid: number[] = [];
  for (const { seat, move } of view.calls) if (kindOf(move) === Kind.bid) suitsBid[seat] = trumpOf(move);

  const withDeclarer = (card: Card): number => {
    if (card === called) return 0.05;
    // A declarer calls the best card that is missing and may be called.
    if (card === mighty) return layout.hasFriend && options.friendBarred !== 'jokerAndMighty' ? 60 : 4;
    if (isJoker(card) && called !== mighty && layout.hasFriend && options.friendBarred === 'none') return 25;
    // A card named to kill went to the pool, of which the declarer got the kitty as well as a share.
    if (view.kills.some((kill) => kill.card === card)) return 2.5;
    if (isJoker(card)) return 4;
    if (suitOf(card) === trump) return Math.max(2, 7 - trumpsShown) * (rankOf(card) >= KING ? 1.6 : 1);
    return rankOf(card) === ACE ? 2.5 : 1;
  };
  const amongDiscards = (card: Card): number => {
    if (card === mighty || isJoker(card) || card === called || suitOf(card) === trump) return 0.01;
    return rankOf(card) === ACE ? 0.05 : isPointCard(card) ? 1.3 : 1;
  };
  return (card, place) => {
    if (place === FACE_DOWN) return amongDiscards(card);
    // Nobody lets a good card go in a draft, unless it is the unseen one of the two.
    if (place === OUT_OF_PLAY) return card === mighty || isJoker(card) || rankOf(card) >= KING ? 0.5 : 1;
    if (place === declarer) return withDeclarer(card);
    return suitOf(card) === suitsBid[place] ? 3 : 1;
  };
}

function scaleToOne(row: number[]): void {
  let total = 0;
  for (const share of row) total += share;
  for (let place = 0; place < row.length; place++) row[place] /= total;
}

/** Spreads each unseen card over the places where it may be, so that each place gets about as many as it holds. */
export function whereaboutsOf(position: Position, notesVoids: boolean): Whereabouts {
  const { places, sizes } = position.knowledge;
  const leaning = leanings(position);
  const chances: number[][] = new Array(RED_JOKER + 1).fill([]);
  const unseen = Array.from({ length: SET_SIZE }, (): Card[] => []);
  const rows: number[][] = [];
  for (const [card, mask] of places) {
    const row = sizes.map((size, place) => (!notesVoids || (mask >> place) & 1 ? size * leaning(card, place) : 0));
    scaleToOne(row);
    rows.push((chances[card] = row));
    unseen[suitOf(card)].push(card);
  }
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    sizes.forEach((size, place) => {
      let held = 0;
      for (const row of rows) held += row[place];
      if (held > 0) for (const row of rows) row[place] *= size / held;
    });
    rows.forEach(scaleToOne);
  }
  return { chances, unseen };
}

/** The chance that a seat holds at least one of these unseen cards. */
export function holdsAny({ chances }: Whereabouts, seat: Seat, cards: readonly Card[]): number {
  let none = 1;
  for (const card of cards) none *= 1 - chances[card][seat];
  return 1 - none;
}
