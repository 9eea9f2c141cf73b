import type { Seat } from '../game';
import type { ProblemKey } from '$lib/core/problem';
import { countMonsters, findMonster, select, statOf } from './board';
import { effectOf, type Effect, type SpellCard } from './card';
import { NONE } from './moves';
import { MOST_ACTIVATIONS_A_TURN, cardOf, type DuelState, type Piece, type Spell } from './state';
import { canBegin } from './steps';

function conditionHolds(state: DuelState, seat: Seat, { condition }: Effect): boolean {
  if (!condition) return true;
  if (condition.if === 'strong') {
    const monster = findMonster(state, state.attack?.attacker ?? state.summoned);
    return !!monster && monster.stance !== 'faceDown' && statOf(state, monster, 'atk') >= condition.atk;
  }
  if (condition.if === 'behind') return state.sides[seat].life < state.sides[1 - seat].life;
  return countMonsters(state, seat) < countMonsters(state, 1 - seat);
}

function canPay(state: DuelState, seat: Seat, piece: Piece, { cost }: Effect): boolean {
  if (!cost) return true;
  const { life, hand } = state.sides[seat];
  if (cost.pay === 'life') return life > cost.amount;
  return cost.pay === 'discard' ? hand.some((other) => other !== piece) : countMonsters(state, seat) > 0;
}

/** Why a card's effect or ability cannot begin, timing aside. */
export function effectObstacle(state: DuelState, seat: Seat, piece: Piece): ProblemKey | null {
  if (state.activations >= MOST_ACTIVATIONS_A_TURN) return 'problem_duel_too_many_activations';
  const effect = effectOf(cardOf(state, piece));
  if (!conditionHolds(state, seat, effect)) return 'problem_duel_condition';
  if (!canPay(state, seat, piece, effect)) return 'problem_duel_cost';
  if (effect.target && select(state, seat, effect.target, piece).length === 0) return 'problem_duel_no_target';
  if (effect.steps.length > 0 && !canBegin(state, seat, piece, effect.steps[0])) return 'problem_duel_no_effect';
  return null;
}

export function inMainPhase(state: DuelState): boolean {
  return state.phase !== 'battle' || state.options.mainAfterBattle;
}

function isTriggered(state: DuelState, seat: Seat, { trigger }: SpellCard): boolean {
  if (!trigger) return true;
  if (state.question !== 'respond') return false;
  if (trigger === 'summon') return seat !== state.active && state.summoned !== NONE;
  if (trigger === 'attack') return seat !== state.active && !!state.attack && state.attack.attacker !== NONE;
  const last = state.chain.at(-1);
  return !!last && cardOf(state, last.piece).type === trigger;
}

function speedNeeded(state: DuelState): number {
  const last = state.chain.at(-1);
  const card = last && cardOf(state, last.piece);
  return card && card.type !== 'monster' ? Math.max(2, card.speed) : 2;
}

/** Why the seat to move cannot activate a card of theirs. `stage` is null for a card in the hand. */
export function playObstacle(state: DuelState, piece: Piece, stage: Spell['stage'] | null): ProblemKey | null {
  const seat = state.toMove;
  const card = cardOf(state, piece);
  if (card.type === 'monster') return 'problem_duel_not_a_spell';
  if (stage === 'chained' || stage === 'active') return 'problem_duel_already_active';
  if (stage === 'fresh' && card.speed > 1) return 'problem_duel_set_this_turn';
  if (stage === null) {
    if (card.type === 'trap') return 'problem_duel_trap_from_hand';
    if (seat !== state.active) return 'problem_duel_hand_on_own_turn';
    if (!state.sides[seat].spells.includes(null)) return 'problem_duel_spell_zones_full';
  }
  if (state.question === 'respond' && card.speed < speedNeeded(state)) return 'problem_duel_too_slow';
  if (card.speed === 1 && !inMainPhase(state)) return 'problem_duel_no_main_after_battle';
  if (!isTriggered(state, seat, card)) return 'problem_duel_not_triggered';
  return effectObstacle(state, seat, piece);
}
