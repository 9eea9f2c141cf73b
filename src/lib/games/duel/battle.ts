import type { Seat } from '../game';
import { changeStance, damage, destroy } from './actions';
import { countMonsters, fieldPlace, monsterAt } from './board';
import { hasKeyword, isUnderTruce, statOf } from './effects/continuous';
import { emitInBattle } from './effects/triggers';
import type { Witness } from './events';
import { NONE, seatAt } from './moves';
import type { DuelOptions } from './options';
import type { Attack, DuelState, Monster } from './state';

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

export function mayAttackDirectly(state: DuelState, monster: Monster): boolean {
  return countMonsters(state, 1 - state.active) === 0 || hasKeyword(state, monster, 'direct');
}

/** What one monster's side loses in a battle. */
interface Loss {
  seat: Seat;
  monster: Monster | null;
  falls: boolean;
  life: number;
}

/** Every outcome is settled before the first monster falls, since that may take a keyword from the other. */
function settleLosses(state: DuelState, fighters: [Loss, Loss], witness: Witness | null): void {
  const losses = fighters.filter(({ seat }) => !state.sides[seat].guarded);
  for (const loss of losses) {
    if (loss.falls && loss.monster && hasKeyword(state, loss.monster, 'sturdy')) {
      loss.falls = false;
      witness?.glimpse('endures', fieldPlace(state, loss.monster.piece));
    }
    const { seat, monster } = fighters[loss === fighters[0] ? 1 : 0];
    if (monster && loss.falls) emitInBattle(state, 'slays', seat, monster.piece);
    if (monster && loss.life > 0) emitInBattle(state, 'damages', seat, monster.piece);
  }
  for (const { seat, monster, falls, life } of losses) {
    if (monster && falls) destroy(state, monster.piece, witness);
    damage(state, seat, life, witness);
  }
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
  if (attack.direct ? !mayAttackDirectly(state, attacker) : !target) {
    // What it aimed at has changed, so the monster may attack anew.
    attacker.attacks--;
    return witness?.glimpse('calledOff', from);
  }

  if (target?.stance === 'faceDown') changeStance(state, to, 'defence', witness);
  witness?.clash('strike', from, target ? to : NONE);
  const atk = statOf(state, attacker, 'atk');
  let blow: Blow = { attackerDestroyed: false, targetDestroyed: false, damage: atk };
  if (target) {
    emitInBattle(state, 'attacked', foe, target.piece);
    const inAttack = target.stance === 'attack';
    const against = statOf(state, target, inAttack ? 'atk' : 'def');
    blow = blowOf(state.options, atk, against, inAttack, !inAttack && hasKeyword(state, attacker, 'piercing'));
  }
  settleLosses(
    state,
    [
      { seat: foe, monster: target, falls: blow.targetDestroyed, life: blow.damage },
      { seat, monster: attacker, falls: blow.attackerDestroyed, life: -blow.damage },
    ],
    witness,
  );
}
