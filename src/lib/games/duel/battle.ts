import { changeStance, damage, destroy } from './actions';
import { countMonsters, fieldPlace, isUnderTruce, monsterAt, statOf } from './board';
import type { Witness } from './events';
import { NONE, seatAt } from './moves';
import type { DuelOptions } from './options';
import { monsterCardOf, type Attack, type DuelState } from './state';

export interface Blow {
  attackerDestroyed: boolean;
  targetDestroyed: boolean;
  /** Life lost by the target's side, or, if negative, by the attacker's. */
  damage: number;
}

/** What a battle comes to, where `against` is the target's ATK if it is in attack and its DEF if not. */
export function blowOf(options: DuelOptions, atk: number, against: number, inAttack: boolean, pierces: boolean): Blow {
  const margin = atk - against;
  const trade = inAttack && margin === 0 && atk > 0 && options.equalAttackDestroys;
  return {
    attackerDestroyed: trade || (inAttack && margin < 0),
    targetDestroyed: trade || margin > 0,
    damage: inAttack || pierces || margin < 0 ? margin : 0,
  };
}

/** Carries out an attack once nobody responds any more. */
export function fight(state: DuelState, attack: Attack, witness: Witness | null): void {
  const seat = state.active;
  const foe = 1 - seat;
  const from = fieldPlace(state, attack.attacker);
  const to = fieldPlace(state, attack.target);
  const attacker = monsterAt(state, from);
  const target = seatAt(to) === foe ? monsterAt(state, to) : null;
  if (!attacker) return;
  if (attacker.stance !== 'attack' || seatAt(from) !== seat || isUnderTruce(state, seat)) {
    return witness?.glimpse('calledOff', from);
  }
  if (attack.direct ? countMonsters(state, foe) > 0 : !target) {
    // What it aimed at has changed, so the monster may attack anew.
    attacker.attacked = false;
    return witness?.glimpse('calledOff', from);
  }

  const atk = statOf(state, attacker, 'atk');
  if (!target) {
    witness?.clash('strike', from, NONE);
    return damage(state, foe, state.sides[foe].guarded ? 0 : atk, witness);
  }
  if (target.stance === 'faceDown') changeStance(state, to, 'defence', witness);
  witness?.clash('strike', from, to);
  const inAttack = target.stance === 'attack';
  const against = statOf(state, target, inAttack ? 'atk' : 'def');
  const blow = blowOf(state.options, atk, against, inAttack, !!monsterCardOf(state, attacker).pierces);
  if (!state.sides[foe].guarded) {
    if (blow.targetDestroyed) destroy(state, target.piece, witness);
    damage(state, foe, blow.damage, witness);
  }
  if (!state.sides[seat].guarded) {
    if (blow.attackerDestroyed) destroy(state, attacker.piece, witness);
    damage(state, seat, -blow.damage, witness);
  }
}
