import type { Seat } from '../../game';
import { bury, hasRoom, lift, summonFaceUp } from '../actions';
import { pieceAt } from '../board';
import { fits, type FusionCard } from '../card';
import type { Witness } from '../events';
import { EXTRA, HAND, MONSTERS, placeAt, zoneAt, type Place } from '../moves';
import { cardOf, type DuelState, type Piece } from '../state';
import type { Filter } from './selector';

const materialsOf = (state: DuelState, piece: Piece): Filter[] => (cardOf(state, piece) as FusionCard).materials;

/** The seat's monsters in the hand and on the field, face down or not. */
function monstersToHand(state: DuelState, seat: Seat): Place[] {
  const { hand, monsters } = state.sides[seat];
  return [
    ...hand.flatMap((piece, slot) => (cardOf(state, piece).type === 'monster' ? placeAt(seat, HAND, slot) : [])),
    ...monsters.flatMap((monster, slot) => (monster ? placeAt(seat, MONSTERS, slot) : [])),
  ];
}

/** What may be the first material, such that the rest can be found and the fusion monster has a zone. */
function firstMaterials(state: DuelState, [first, ...rest]: Filter[], stock: Place[], roomy: boolean): Place[] {
  return stock.filter((place) => {
    if (!fits(cardOf(state, pieceAt(state, place)), first)) return false;
    const willHaveRoom = roomy || zoneAt(place) === MONSTERS;
    if (rest.length === 0) return willHaveRoom;
    const others = stock.filter((other) => other !== place);
    return firstMaterials(state, rest, others, willHaveRoom).length > 0;
  });
}

/** First one of each fusion monster that can be made, and then the choices for each of its materials in turn. */
export function fusionPicks(state: DuelState, seat: Seat): Place[] {
  const { fusing } = state;
  const { extra } = state.sides[seat];
  if (!fusing && extra.length === 0) return [];
  const stock = monstersToHand(state, seat);
  const next = (materials: Filter[]): Place[] => firstMaterials(state, materials, stock, hasRoom(state, seat));
  if (fusing) return next(materialsOf(state, fusing.piece).slice(fusing.paid));
  const ids = extra.map((piece) => cardOf(state, piece).id);
  return extra.flatMap((piece, slot) =>
    ids.indexOf(ids[slot]) === slot && next(materialsOf(state, piece)).length > 0 ? placeAt(seat, EXTRA, slot) : [],
  );
}

export function pickForFusion(state: DuelState, seat: Seat, place: Place, witness: Witness | null): void {
  if (!state.fusing) {
    state.fusing = { piece: lift(state, place, witness), paid: 0 };
    return;
  }
  const { piece } = state.fusing;
  bury(state, place, 'material', witness);
  if (++state.fusing.paid < materialsOf(state, piece).length) return;
  state.fusing = null;
  summonFaceUp(state, seat, piece, 'fusion', witness);
}
