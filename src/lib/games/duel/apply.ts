import type { Move, Seat } from '../game';
import { ask, bury, changeStance, finish, lift, station, summonFaceUp, summonerOf } from './actions';
import { fight } from './battle';
import { monsterAt, pieceAt } from './board';
import { activatedIndex } from './card';
import { addLink, choose, offerResponse, resolveTopLink, takeTrigger } from './chain';
import { emitArrival, emitInBattle, emitToSide } from './effects/triggers';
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
  state.arrivals.push(piece);
  emitArrival(state, seat, piece);
  return false;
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
  attacker.attacks++;
  attacker.mayTurn = false;
  state.phase = 'battle';
  state.attack = { attacker: attacker.piece, target: direct ? NONE : pieceAt(state, to), direct };
  witness?.clash('attack', placeOf(move), to);
  emitInBattle(state, 'attacks', seat, attacker.piece);
  // An effect of the attack starts the chain, so that one response may answer either.
  const trigger = takeTrigger(state, 'attacks');
  return trigger ? addLink(state, trigger, witness) : offerResponse(state, 1 - seat);
}

/** Special summons a monster from the hand, or activates the effect of one on the field. */
function playMonster(state: DuelState, seat: Seat, place: Place, witness: Witness | null): boolean {
  leaveBattle(state);
  const monster = monsterAt(state, place);
  if (!monster) {
    state.activations++;
    summonFaceUp(state, seat, lift(state, place, witness), 'special', witness);
    return false;
  }
  const { piece } = monster;
  monster.used = true;
  return addLink(state, { seat, piece, effect: activatedIndex(cardOf(state, piece)), gone: false }, witness);
}

function play(state: DuelState, seat: Seat, place: Place, witness: Witness | null): boolean {
  const piece = pieceAt(state, place);
  const card = cardOf(state, piece);
  if (card.type === 'monster') return playMonster(state, seat, place, witness);
  const { spells } = state.sides[seat];
  const fromHand = zoneAt(place) === HAND;
  if (fromHand) lift(state, place, witness);
  spells[fromHand ? spells.indexOf(null) : slotAt(place)] = newSpell(piece, 'chained');
  if (card.speed === 1) leaveBattle(state);
  if (card.type === 'trap') emitToSide(state, 'trapActivated', seat);
  return addLink(state, { seat, piece, effect: 0, gone: false }, witness);
}

function begin(state: DuelState, seat: Seat, move: Move, witness: Witness | null): boolean {
  switch (verbOf(move)) {
    case END:
      state.phase = 'end';
      emitToSide(state, 'turnEnd', seat);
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

/** Does the next thing that is due: the chain, a summon's response, the attack, a waiting effect, the turn's end. */
function advance(state: DuelState, witness: Witness | null): boolean {
  if (state.chain.length > 0) return resolveTopLink(state, witness);
  state.summoned = state.arrivals.shift() ?? NONE;
  if (state.summoned !== NONE) return offerResponse(state, 1 - summonerOf(state, state.summoned));
  const { attack } = state;
  const trigger = takeTrigger(state, attack ? 'attacks' : undefined);
  if (trigger) return addLink(state, trigger, witness);
  if (attack) {
    state.attack = null;
    fight(state, attack, witness);
    return false;
  }
  if (state.phase === 'end') return passTurn(state, witness);
  ask(state, state.active, 'act');
  return true;
}

export function apply(state: DuelState, seat: Seat, move: Move, witness: Witness | null = null): void {
  state.moves++;
  let asked = begin(state, seat, move, witness);
  while (!asked && !state.result) asked = advance(state, witness);
}
