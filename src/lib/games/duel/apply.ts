import type { Move, Seat } from '../game';
import { ask, bury, changeStance, finish, lift, station } from './actions';
import { effectObstacle } from './activation';
import { fight } from './battle';
import { monsterAt, pieceAt } from './board';
import type { SpellCard } from './card';
import { addLink, choose, offerResponse, resolveTopLink } from './chain';
import type { Witness } from './events';
import { ATTACK, CHOOSE, DISCARD, END, HAND, MONSTERS, NONE, PASS, PLAY, SPELLS, SURRENDER, TURN } from './moves';
import { SUMMON, aimOf, placeAt, placeOf, slotAt, slotsOf, verbOf, zoneAt, type Place } from './moves';
import { cardOf, newMonster, newSpell, type DuelState } from './state';
import { passTurn } from './turn';

// Each function here that gives a boolean says whether it has left someone a question to answer.

function leaveBattle(state: DuelState): void {
  if (state.phase === 'battle') state.phase = 'afterBattle';
}

function layMonster(state: DuelState, seat: Seat, move: Move, witness: Witness | null): boolean {
  const tributes = slotsOf(move);
  for (const slot of tributes) bury(state, placeAt(seat, MONSTERS, slot), 'tribute', witness);
  const stance = verbOf(move) === SUMMON ? 'attack' : state.options.defenceFaceDown ? 'faceDown' : 'defence';
  const piece = lift(state, placeOf(move), witness);
  const place = station(state, seat, newMonster(piece, stance, tributes.length));
  witness?.glimpse(stance === 'attack' ? 'summon' : 'defend', place);
  state.laid = true;
  if (stance === 'faceDown') return false;
  state.summoned = piece;
  return offerResponse(state, 1 - seat);
}

function lay(state: DuelState, seat: Seat, move: Move, witness: Witness | null): boolean {
  leaveBattle(state);
  if (cardOf(state, pieceAt(state, placeOf(move))).type === 'monster') return layMonster(state, seat, move, witness);
  const { spells } = state.sides[seat];
  const slot = spells.indexOf(null);
  spells[slot] = newSpell(lift(state, placeOf(move), witness), 'fresh');
  witness?.glimpse('set', placeAt(seat, SPELLS, slot));
  return false;
}

function turnMonster(state: DuelState, place: Place, witness: Witness | null): boolean {
  const monster = monsterAt(state, place);
  if (!monster) return false;
  leaveBattle(state);
  monster.mayTurn = false;
  changeStance(state, place, monster.stance === 'attack' ? 'defence' : 'attack', witness);
  return false;
}

function declareAttack(state: DuelState, seat: Seat, move: Move, witness: Witness | null): boolean {
  const attacker = monsterAt(state, placeOf(move));
  if (!attacker) return false;
  const direct = aimOf(move) === NONE;
  const to = direct ? NONE : placeAt(1 - seat, MONSTERS, aimOf(move));
  attacker.attacked = true;
  attacker.mayTurn = false;
  state.phase = 'battle';
  state.attack = { attacker: attacker.piece, target: direct ? NONE : pieceAt(state, to), direct };
  witness?.clash('attack', placeOf(move), to);
  return offerResponse(state, 1 - seat);
}

function play(state: DuelState, seat: Seat, place: Place, witness: Witness | null): boolean {
  const { spells } = state.sides[seat];
  const piece = pieceAt(state, place);
  const fromHand = zoneAt(place) === HAND;
  if (fromHand) lift(state, place, witness);
  spells[fromHand ? spells.indexOf(null) : slotAt(place)] = newSpell(piece, 'chained');
  if ((cardOf(state, piece) as SpellCard).speed === 1) leaveBattle(state);
  return addLink(state, seat, piece, witness);
}

function begin(state: DuelState, seat: Seat, move: Move, witness: Witness | null): boolean {
  switch (verbOf(move)) {
    case END:
      state.phase = 'end';
      return offerResponse(state, 1 - seat);
    case PASS:
      witness?.note('pass', seat);
      return false;
    case SURRENDER:
      witness?.note('surrender', seat);
      finish(state, 1 - seat, 'surrender');
      return false;
    case DISCARD:
      bury(state, placeOf(move), 'discard', witness);
      return false;
    case TURN:
      return turnMonster(state, placeOf(move), witness);
    case ATTACK:
      return declareAttack(state, seat, move, witness);
    case PLAY:
      return play(state, seat, placeOf(move), witness);
    case CHOOSE:
      return choose(state, placeOf(move), witness);
    default:
      return lay(state, seat, move, witness);
  }
}

/** Runs all that needs no decision: the chain, then the open attack, then waiting abilities, then the turn's end. */
function proceed(state: DuelState, witness: Witness | null): void {
  while (!state.result) {
    if (state.chain.length > 0) {
      if (resolveTopLink(state, witness)) return;
      continue;
    }
    const { attack } = state;
    state.summoned = NONE;
    state.attack = null;
    if (attack) {
      fight(state, attack, witness);
      continue;
    }
    const trigger = state.triggers.shift();
    if (!trigger) return state.phase === 'end' ? passTurn(state, witness) : ask(state, state.active, 'act');
    const { seat, piece } = trigger;
    if (!effectObstacle(state, seat, piece) && addLink(state, seat, piece, witness)) return;
  }
}

export function apply(state: DuelState, seat: Seat, move: Move, witness: Witness | null = null): void {
  state.moves++;
  if (!begin(state, seat, move, witness)) proceed(state, witness);
}
