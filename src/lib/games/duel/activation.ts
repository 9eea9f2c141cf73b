import type { Seat } from '../game';
import type { ProblemKey } from '$lib/core/problem';
import { hasRoom, summonerOf } from './actions';
import { countMonsters, findMonster, select } from './board';
import { activatedIndex, chainedEffect, type SpellCard } from './card';
import { statOf } from './effects/continuous';
import type { Chained, Condition } from './effects/effect';
import { canBegin } from './effects/steps';
import { NONE } from './moves';
import { MOST_ACTIVATIONS_A_TURN, cardOf, effectOfLink, isPlayedSpell } from './state';
import type { DuelState, Monster, Piece, Spell, Trigger } from './state';

type Answers = Extract<Chained, { type: 'activated' }>['answers'];

function holds(state: DuelState, seat: Seat, piece: Piece, condition: Condition, answers?: Answers): boolean {
  switch (condition.if) {
    case 'strong': {
      const actor = answers === 'summon' ? state.summoned : (state.attack?.attacker ?? state.summoned);
      const monster = findMonster(state, actor);
      return !!monster && monster.stance !== 'faceDown' && statOf(state, monster, 'atk') >= condition.atk;
    }
    case 'behind':
      return state.sides[seat].life < state.sides[1 - seat].life;
    case 'outnumbered':
      return countMonsters(state, seat) < countMonsters(state, 1 - seat);
    case 'atLeast':
      return select(state, seat, condition.of, piece).length >= condition.count;
    case 'none':
      return select(state, seat, condition.of, piece).length === 0;
  }
}

function canPay(state: DuelState, { seat, piece }: Trigger, { cost }: Chained): boolean {
  if (!cost) return true;
  const { life, hand } = state.sides[seat];
  if (cost.pay === 'life') return life > cost.amount;
  return cost.pay === 'discard' ? hand.some((other) => other !== piece) : countMonsters(state, seat) > 0;
}

/** Why an effect cannot begin, timing aside. */
export function effectObstacle(state: DuelState, source: Trigger): ProblemKey | null {
  if (state.activations >= MOST_ACTIVATIONS_A_TURN) return 'problem_duel_too_many_activations';
  const { seat, piece } = source;
  const effect = effectOfLink(state, source);
  const { condition, target, steps } = effect;
  const answers = effect.type === 'activated' ? effect.answers : undefined;
  if (condition && !holds(state, seat, piece, condition, answers)) return 'problem_duel_condition';
  if (!canPay(state, source, effect)) return 'problem_duel_cost';
  if (target && select(state, seat, target, piece).length === 0) return 'problem_duel_no_target';
  return steps.length > 0 && !canBegin(state, source, steps[0]) ? 'problem_duel_no_effect' : null;
}

export function inMainPhase(state: DuelState): boolean {
  return state.phase !== 'battle' || state.options.mainAfterBattle;
}

function isAnswerDue(state: DuelState, seat: Seat, card: SpellCard): boolean {
  const played = chainedEffect(card, 0);
  const answers = played.type === 'activated' && played.answers;
  if (!answers) return true;
  if (state.question !== 'respond') return false;
  if (answers === 'summon') return state.summoned !== NONE && summonerOf(state, state.summoned) !== seat;
  if (answers === 'attack') return seat !== state.active && !!state.attack && state.attack.attacker !== NONE;
  const last = state.chain.at(-1);
  return !!last && cardOf(state, last.piece).type === answers && (answers === 'monster' || isPlayedSpell(state, last));
}

function speedNeeded(state: DuelState): number {
  const last = state.chain.at(-1);
  return last && isPlayedSpell(state, last) ? Math.max(2, (cardOf(state, last.piece) as SpellCard).speed) : 2;
}

function monsterTimingObstacle(state: DuelState): ProblemKey | null {
  if (state.question === 'respond') return 'problem_duel_too_slow';
  return inMainPhase(state) ? null : 'problem_duel_no_main_after_battle';
}

/** Why the seat to move cannot special summon a monster from their hand by its own effect. */
function entranceObstacle(state: DuelState, piece: Piece): ProblemKey | null {
  const seat = state.toMove;
  const entrances = cardOf(state, piece).effects.filter((one) => one.type === 'continuous' && one.gives === 'entrance');
  if (entrances.length === 0) return 'problem_duel_no_entrance';
  if (state.activations >= MOST_ACTIVATIONS_A_TURN) return 'problem_duel_too_many_activations';
  if (!entrances.some(({ condition }) => holds(state, seat, piece, condition))) return 'problem_duel_condition';
  return monsterTimingObstacle(state) ?? (hasRoom(state, seat) ? null : 'problem_duel_monster_zones_full');
}

/** Why the seat to move cannot activate the effect of a monster on their field. */
export function abilityObstacle(state: DuelState, { piece, stance, used }: Monster): ProblemKey | null {
  const effect = activatedIndex(cardOf(state, piece));
  if (effect < 0) return 'problem_duel_no_ability';
  if (stance === 'faceDown') return 'problem_duel_ability_face_down';
  if (used) return 'problem_duel_ability_used';
  return monsterTimingObstacle(state) ?? effectObstacle(state, { seat: state.toMove, piece, effect, gone: false });
}

/** Why the seat to move cannot play a card from their hand, where `stage` is null, or from their spell zones. */
export function playObstacle(state: DuelState, piece: Piece, stage: Spell['stage'] | null): ProblemKey | null {
  const seat = state.toMove;
  const card = cardOf(state, piece);
  if (card.type === 'monster') return entranceObstacle(state, piece);
  if (stage === 'chained' || stage === 'active') return 'problem_duel_already_active';
  if (stage === 'fresh' && card.speed > 1) return 'problem_duel_set_this_turn';
  if (stage === null) {
    if (card.type === 'trap') return 'problem_duel_trap_from_hand';
    if (seat !== state.active) return 'problem_duel_hand_on_own_turn';
    if (!state.sides[seat].spells.includes(null)) return 'problem_duel_spell_zones_full';
  }
  if (state.question === 'respond' && card.speed < speedNeeded(state)) return 'problem_duel_too_slow';
  if (card.speed === 1 && !inMainPhase(state)) return 'problem_duel_no_main_after_battle';
  if (!isAnswerDue(state, seat, card)) return 'problem_duel_not_triggered';
  return effectObstacle(state, { seat, piece, effect: 0, gone: false });
}
