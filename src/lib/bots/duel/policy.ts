import { inMainPhase } from '$lib/games/duel/activation';
import { apply } from '$lib/games/duel/apply';
import { mayAttackDirectly } from '$lib/games/duel/battle';
import { monsterAt, pieceAt } from '$lib/games/duel/board';
import { hasKeyword, statOf } from '$lib/games/duel/effects/continuous';
import { attackObstacle, legalMoves } from '$lib/games/duel/legal';
import { ATTACK, END, MONSTERS, PASS, SET, SUMMON } from '$lib/games/duel/moves';
import { makeMove, placeAt, placeOf, slotsOf, verbOf } from '$lib/games/duel/moves';
import { cardOf, copy, type DuelState, type Monster } from '$lib/games/duel/state';
import type { Move, Seat } from '$lib/games/game';
import { balance } from './evaluate';
import { bodyWorth, effectWorths } from './worth';

// Quick, fair play for the rest of a turn, with which a bot looks ahead.

/** The DEF that an attacker expects of a monster it has not seen. */
const EXPECTED_DEF = 1400;

export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export function after(state: DuelState, move: Move): DuelState {
  const next = copy(state);
  apply(next, next.toMove, move);
  return next;
}

function resistance(state: DuelState, monster: Monster): number {
  if (!monster.known) return EXPECTED_DEF + 500 * monster.tributes;
  if (monster.stance === 'attack') return statOf(state, monster, 'atk');
  return hasKeyword(state, monster, 'sturdy') ? Infinity : statOf(state, monster, 'def');
}

/** Takes the strongest target that can be beaten, with the weakest attacker that beats it. */
function nextAttack(state: DuelState, seat: Seat): Move | null {
  const targets = state.sides[1 - seat].monsters;
  let best: Move | null = null;
  let bestScore = -Infinity;
  for (const [slot, attacker] of state.sides[seat].monsters.entries()) {
    if (!attacker || attackObstacle(state, attacker)) continue;
    const place = placeAt(seat, MONSTERS, slot);
    if (mayAttackDirectly(state, attacker)) return makeMove(ATTACK, place);
    const atk = statOf(state, attacker, 'atk');
    for (const [aim, target] of targets.entries()) {
      const against = target ? resistance(state, target) : Infinity;
      const score = 100 * against - atk;
      if (atk > against && score > bestScore) [best, bestScore] = [makeMove(ATTACK, place, 1 << aim), score];
    }
  }
  return best;
}

function nextLay(state: DuelState, seat: Seat): Move | null {
  const rivals = state.sides[1 - seat].monsters.map((one) => (one?.known ? statOf(state, one, 'atk') : 0));
  const strongest = Math.max(1400, ...rivals);
  let best: Move | null = null;
  let bestScore = 0;
  for (const move of legalMoves(state)) {
    if (verbOf(move) !== SUMMON) continue;
    const card = cardOf(state, pieceAt(state, placeOf(move)));
    if (card.type !== 'monster') continue;
    const attacks = card.atk >= strongest;
    let score = attacks ? bodyWorth(card.atk, card.def) : 0.3 * card.def + 0.5 * effectWorths(card).faceDown + 1;
    for (const slot of slotsOf(move)) {
      const tribute = monsterAt(state, placeAt(seat, MONSTERS, slot));
      if (tribute && !tribute.borrowed) {
        score -= 0.7 * bodyWorth(statOf(state, tribute, 'atk'), statOf(state, tribute, 'def'));
      }
    }
    if (score > bestScore) [best, bestScore] = [attacks ? move : move - SUMMON + SET, score];
  }
  return best;
}

function nextMove(state: DuelState, viewer: Seat): Move {
  const seat = state.toMove;
  if (state.question === 'respond') return PASS;
  if (state.question !== 'act') {
    return bestOf(legalMoves(state), (move) => {
      const next = after(state, move);
      if (next.question === 'respond') apply(next, next.toMove, PASS);
      return balance(next, seat);
    });
  }
  const mayLay = seat === viewer && !state.laid && inMainPhase(state);
  const lay = (): Move | null => (mayLay ? nextLay(state, seat) : null);
  return (state.phase === 'main' ? (lay() ?? nextAttack(state, seat)) : (nextAttack(state, seat) ?? lay())) ?? END;
}

/** Plays on, in place, until `turn` is over. Only the viewer lays a monster, since only their hand is real. */
export function finishTurn(state: DuelState, turn: number, viewer: Seat): DuelState {
  while (!state.result && state.turn === turn) apply(state, state.toMove, nextMove(state, viewer));
  return state;
}
