import type { Seat } from '../game';
import { ask, bury } from './actions';
import { fieldPlace, findMonster, locate, pieceAt, select } from './board';
import { effectOf, type Effect, type SpellCard } from './card';
import type { Witness } from './events';
import { NONE, seatAt, slotAt, type Place } from './moves';
import { cardOf, isSet, type DuelState, type ChainLink, type Piece, type Spell } from './state';
import { handPlaces, perform, performPick, picksFor } from './steps';

// Each function here that gives a boolean says whether it has left someone a question to answer.

const topLink = (state: DuelState): ChainLink => state.chain[state.chain.length - 1];
const effectOfLink = (state: DuelState, link: ChainLink): Effect => effectOf(cardOf(state, link.piece));

/** Asks on public facts alone, so that being asked gives nothing away. */
export function offerResponse(state: DuelState, seat: Seat): boolean {
  const asked = seat === state.active || state.sides[seat].spells.some((spell) => spell && isSet(spell));
  if (asked) ask(state, seat, 'respond');
  return asked;
}

/** The answers to a question of cost, target or pick. */
export function choices(state: DuelState): Place[] {
  const link = topLink(state);
  const { cost, target, steps } = effectOfLink(state, link);
  if (state.question === 'pick') return picksFor(state, link.seat, steps[link.step]);
  if (state.question === 'target') return target ? select(state, link.seat, target, link.piece) : [];
  if (cost?.pay === 'discard') return handPlaces(state, link.seat);
  return select(state, link.seat, { zone: 'monsters', side: 'own' }, NONE);
}

function askForTarget(state: DuelState): boolean {
  const { seat } = topLink(state);
  ask(state, seat, 'target');
  return choices(state).length > 0 || offerResponse(state, 1 - seat);
}

export function addLink(state: DuelState, seat: Seat, piece: Piece, witness: Witness | null): boolean {
  state.activations++;
  state.chain.push({ seat, piece, target: NONE, countered: false, step: 0 });
  witness?.reveal('activate', seat, piece, fieldPlace(state, piece), state.chain.length);
  const { cost } = effectOf(cardOf(state, piece));
  if (cost?.pay === 'life') {
    state.sides[seat].life -= cost.amount;
    witness?.note('pay', seat, cost.amount);
  } else if (cost) {
    ask(state, seat, 'cost');
    return true;
  }
  return askForTarget(state);
}

export function choose(state: DuelState, place: Place, witness: Witness | null): boolean {
  const link = topLink(state);
  const { cost, steps } = effectOfLink(state, link);
  if (state.question === 'cost') {
    bury(state, place, cost?.pay === 'discard' ? 'discard' : 'tribute', witness);
    return askForTarget(state);
  }
  if (state.question === 'target') {
    link.target = pieceAt(state, place);
    witness?.glimpse('target', place);
    return offerResponse(state, 1 - link.seat);
  }
  performPick(state, link.seat, steps[link.step++], place, witness);
  return false;
}

/** The zone of a link's spell or trap, unless the card has left the field since. */
export function chainedPlace(state: DuelState, link: ChainLink): Place {
  const place = cardOf(state, link.piece).type === 'monster' ? NONE : fieldPlace(state, link.piece);
  return spellAt(state, place)?.stage === 'chained' ? place : NONE;
}

function spellAt(state: DuelState, place: Place): Spell | null {
  return place === NONE ? null : state.sides[seatAt(place)].spells[slotAt(place)];
}

function stillWorks(state: DuelState, link: ChainLink, effect: Effect): boolean {
  if ('duration' in effect && chainedPlace(state, link) === NONE) return false;
  return !effect.target || select(state, link.seat, effect.target, link.piece).includes(locate(state, link.target));
}

/** Leaves a resolved card on the field if it lasts, and buries it if not. */
function settle(state: DuelState, link: ChainLink, worked: boolean, witness: Witness | null): void {
  const place = chainedPlace(state, link);
  const spell = spellAt(state, place);
  if (!spell) return;
  const { duration } = cardOf(state, link.piece) as SpellCard;
  const attaches = duration === 'equipped' || duration === 'linked';
  const host = attaches ? findMonster(state, link.target) : null;
  if (!worked || !duration || (attaches && (!host || host.stance === 'faceDown'))) {
    return bury(state, place, null, witness);
  }
  spell.stage = 'active';
  spell.host = host?.piece ?? NONE;
  spell.turnsLeft = typeof duration === 'number' ? duration : 0;
}

export function resolveTopLink(state: DuelState, witness: Witness | null): boolean {
  const link = topLink(state);
  const effect = effectOfLink(state, link);
  const works = link.step > 0 || (!link.countered && stillWorks(state, link, effect));
  if (link.step === 0) {
    const type = works ? 'resolve' : link.countered ? 'countered' : 'fizzle';
    witness?.reveal(type, link.seat, link.piece, chainedPlace(state, link), state.chain.length);
  }
  for (; works && link.step < effect.steps.length && !state.result; link.step++) {
    const step = effect.steps[link.step];
    if (picksFor(state, link.seat, step).length > 0) {
      ask(state, link.seat, 'pick');
      return true;
    }
    perform(state, link, step, witness);
  }
  state.chain.pop();
  settle(state, link, works, witness);
  return false;
}
