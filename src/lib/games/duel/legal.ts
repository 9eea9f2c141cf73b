import type { Move, Seat } from '../game';
import type { ProblemKey } from '$lib/core/problem';
import { abilityObstacle, inMainPhase, playObstacle } from './activation';
import { mayAttackDirectly } from './battle';
import { handPlaces } from './board';
import { choices } from './chain';
import { hasKeyword, isUnderTruce } from './effects/continuous';
import { ATTACK, CHOOSE, DISCARD, END, HAND, MONSTERS, PASS, PLAY, SET, SPELLS, SUMMON, TURN } from './moves';
import { makeMove, placeAt, type Place } from './moves';
import { tributesFor } from './options';
import { cardOf, type DuelState, type Monster } from './state';

export function attackObstacle(state: DuelState, monster: Monster): ProblemKey | null {
  if (state.turn === 1) return 'problem_duel_first_turn';
  if (monster.stance !== 'attack') return 'problem_duel_in_defence';
  if (monster.attacks > 0 && (monster.attacks > 1 || !hasKeyword(state, monster, 'twice')))
    return 'problem_duel_attacked';
  if (state.phase === 'afterBattle') return 'problem_duel_battle_over';
  return isUnderTruce(state, state.active) ? 'problem_duel_truce' : null;
}

function addLays(moves: Move[], place: Place, tributes: number, monsters: (Monster | null)[]): void {
  const add = (slots: number): unknown => moves.push(makeMove(SUMMON, place, slots), makeMove(SET, place, slots));
  if (tributes === 0) {
    if (monsters.includes(null)) add(0);
    return;
  }
  for (let one = 0; one < monsters.length; one++) {
    if (!monsters[one]) continue;
    if (tributes === 1) add(1 << one);
    else for (let two = one + 1; two < monsters.length; two++) if (monsters[two]) add((1 << one) | (1 << two));
  }
}

function addMainMoves(moves: Move[], state: DuelState, seat: Seat): void {
  const { hand, monsters, spells } = state.sides[seat];
  for (let slot = 0; slot < hand.length; slot++) {
    const card = cardOf(state, hand[slot]);
    const place = placeAt(seat, HAND, slot);
    if (card.type !== 'monster') {
      if (spells.includes(null)) moves.push(makeMove(SET, place));
    } else if (!state.laid) addLays(moves, place, tributesFor(state.options, card.level), monsters);
  }
  for (let slot = 0; slot < monsters.length; slot++) {
    if (monsters[slot]?.mayTurn) moves.push(makeMove(TURN, placeAt(seat, MONSTERS, slot)));
  }
}

function addAttacks(moves: Move[], state: DuelState, seat: Seat): void {
  const targets = state.sides[1 - seat].monsters;
  state.sides[seat].monsters.forEach((monster, slot) => {
    if (!monster || attackObstacle(state, monster)) return;
    const place = placeAt(seat, MONSTERS, slot);
    for (let aim = 0; aim < targets.length; aim++) if (targets[aim]) moves.push(makeMove(ATTACK, place, 1 << aim));
    if (mayAttackDirectly(state, monster)) moves.push(makeMove(ATTACK, place));
  });
}

function addPlays(moves: Move[], state: DuelState, seat: Seat): void {
  const { hand, monsters, spells } = state.sides[seat];
  for (let slot = 0; slot < hand.length; slot++) {
    if (!playObstacle(state, hand[slot], null)) moves.push(makeMove(PLAY, placeAt(seat, HAND, slot)));
  }
  monsters.forEach((monster, slot) => {
    if (monster && !abilityObstacle(state, monster)) moves.push(makeMove(PLAY, placeAt(seat, MONSTERS, slot)));
  });
  spells.forEach((spell, slot) => {
    if (spell && !playObstacle(state, spell.piece, spell.stage))
      moves.push(makeMove(PLAY, placeAt(seat, SPELLS, slot)));
  });
}

export function legalMoves(state: DuelState): Move[] {
  const { toMove: seat, question } = state;
  if (state.result) return [];
  if (question === 'discard') return handPlaces(state, seat).map((place) => makeMove(DISCARD, place));
  if (question !== 'act' && question !== 'respond') return choices(state).map((place) => makeMove(CHOOSE, place));
  const moves: Move[] = [];
  if (question === 'act') {
    if (inMainPhase(state)) addMainMoves(moves, state, seat);
    addAttacks(moves, state, seat);
  }
  addPlays(moves, state, seat);
  moves.push(question === 'act' ? END : PASS);
  return moves;
}
