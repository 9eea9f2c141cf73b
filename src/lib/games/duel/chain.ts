import type { Seat } from '../game';
import { ask, bury } from './actions';
import { effectObstacle } from './activation';
import { fieldPlace, findMonster, handPlaces, locate, pieceAt, select } from './board';
import { attaches, type SpellCard } from './card';
import type { Happening } from './effects/effect';
import { perform, picksFor } from './effects/steps';
import { emit } from './effects/triggers';
import type { Witness } from './events';
import { NONE, seatAt, slotAt, type Place } from './moves';
import { cardOf, effectOfLink, isPlayedSpell, isSet, type ChainLink, type DuelState, type Trigger } from './state';

// Each function here that gives a boolean says whether it has left someone a question to answer.

const topLink = (state: DuelState): ChainLink => state.chain[state.chain.length - 1];

/** Asks on public facts alone, so that being asked gives nothing away. */
export function offerResponse(state: DuelState, seat: Seat): boolean {
  const asked =
    (seat === state.active && state.chain.length > 0) ||
    state.sides[seat].spells.some((spell) => spell && isSet(spell));
  if (asked) ask(state, seat, 'respond');
  return asked;
}

/** The answers to a question of cost, target or pick. */
export function choices(state: DuelState): Place[] {
  const link = topLink(state);
  const { cost, target, steps } = effectOfLink(state, link);
  if (state.question === 'pick') return picksFor(state, link.seat, steps[link.step]) ?? [];
  if (state.question === 'target') return target ? select(state, link.seat, target, link.piece) : [];
  if (cost?.pay === 'discard') return handPlaces(state, link.seat);
  return select(state, link.seat, { zone: 'monsters', side: 'own' }, NONE);
}

function askForTarget(state: DuelState): boolean {
  const { seat } = topLink(state);
  ask(state, seat, 'target');
  return choices(state).length > 0 || offerResponse(state, 1 - seat);
}

export function addLink(state: DuelState, source: Trigger, witness: Witness | null): boolean {
  const { seat, piece, effect, gone } = source;
  state.activations++;
  state.chain.push({ seat, piece, effect, gone, target: NONE, countered: false, step: 0 });
  witness?.link('activate', source, sourcePlace(state, source));
  const { cost } = effectOfLink(state, source);
  if (cost?.pay === 'life') {
    state.sides[seat].life -= cost.amount;
    witness?.note('pay', seat, cost.amount);
  } else if (cost) {
    ask(state, seat, 'cost');
    return true;
  }
  return askForTarget(state);
}

/** Takes the first waiting effect that can begin, of those that `when` set off or of all. The ones before it lapse. */
export function takeTrigger(state: DuelState, when?: Happening): Trigger | null {
  for (let index = 0; index < state.triggers.length; index++) {
    const effect = effectOfLink(state, state.triggers[index]);
    if (when && effect.type === 'triggered' && effect.when !== when) continue;
    const [trigger] = state.triggers.splice(index--, 1);
    if (!effectObstacle(state, trigger)) return trigger;
  }
  return null;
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
  perform(state, link, steps[link.step], place, witness);
  if (!state.fusing) link.step++;
  return false;
}

/** Where an effect's card lies, unless it has left that zone since. */
export function sourcePlace(state: DuelState, { piece, gone }: Trigger): Place {
  return gone ? NONE : locate(state, piece);
}

function stillWorks(state: DuelState, link: ChainLink): boolean {
  const card = cardOf(state, link.piece);
  if (link.countered || (link.gone && card.type !== 'monster' && card.duration)) return false;
  const { target } = effectOfLink(state, link);
  return !target || select(state, link.seat, target, link.piece).includes(locate(state, link.target));
}

/** Leaves a played card on the field if it lasts, and buries it if not. */
function settle(state: DuelState, link: ChainLink, worked: boolean, witness: Witness | null): void {
  if (link.gone || !isPlayedSpell(state, link)) return;
  const place = fieldPlace(state, link.piece);
  const spell = state.sides[seatAt(place)].spells[slotAt(place)];
  const card = cardOf(state, link.piece) as SpellCard;
  const { duration } = card;
  const host = attaches(card) ? findMonster(state, link.target) : null;
  if (!spell || !worked || !duration || (attaches(card) && (!host || host.stance === 'faceDown'))) {
    return bury(state, place, null, witness);
  }
  spell.stage = 'active';
  spell.host = host?.piece ?? NONE;
  spell.turnsLeft = typeof duration === 'number' ? duration : 0;
  if (host && duration === 'equipped') emit(state, 'equipped', seatAt(fieldPlace(state, host.piece)), host.piece);
}

export function resolveTopLink(state: DuelState, witness: Witness | null): boolean {
  const link = topLink(state);
  const { steps } = effectOfLink(state, link);
  const hasBegun = link.step > 0 || !!state.fusing;
  const works = hasBegun || stillWorks(state, link);
  if (!hasBegun) {
    const type = works ? 'resolve' : link.countered ? 'countered' : 'fizzle';
    witness?.link(type, link, sourcePlace(state, link));
  }
  for (; works && link.step < steps.length && !state.result; link.step++) {
    const picks = picksFor(state, link.seat, steps[link.step]);
    if (!picks) perform(state, link, steps[link.step], NONE, witness);
    else if (picks.length > 0) {
      ask(state, link.seat, 'pick');
      return true;
    }
  }
  state.chain.pop();
  settle(state, link, works, witness);
  return false;
}
