import { canSee, fieldPlace, monsterAt, pieceAt } from '$lib/games/duel/board';
import type { Card, MonsterCard } from '$lib/games/duel/card';
import { statOf } from '$lib/games/duel/effects/continuous';
import { matches } from '$lib/games/duel/effects/select';
import * as moves from '$lib/games/duel/moves';
import { cardOf, type DuelState, type Monster } from '$lib/games/duel/state';
import type { Move } from '$lib/games/game';
import * as hashing from './hashing';
import { Survey, canBattle, outlasts } from './survey';

// A simulated player sees the duel only through this file and survey.ts: its own cards, and what is face up.

// Local constants are compiled in, where an import would be looked up for every move.
const { ATTACK, END, MONSTERS, NONE, PASS, PLAY, SET, SUMMON, TURN } = moves;
const { aimOf, placeAt, placeOf, seatAt, slotAt, slotSetOf, verbOf, zoneAt } = moves;
const { band, compare, signatureOf, traitOf } = hashing;
const { min, max } = Math;

/** A move has this many traits, and is worth the sum of their weights. */
export const TABLES = 11;
const PHASE = { main: 0, battle: 1, afterBattle: 2, end: 3 };
const STANCE = { attack: 0, defence: 1, faceDown: 2 };
const QUESTION = { act: 0, respond: 1, cost: 2, target: 3, pick: 4, discard: 5 };

/** A duel without tributes is another game, and has weights of its own. */
const NO_TRIBUTES = 1 << 30;

const own = new Survey();
const foe = new Survey();
/** The traits of the move last described. */
export const traits = new Int32Array(TABLES);
const TRAITS = traits;
let group = 0;
let filled = 0;

function note(one: number, two = 0, three = 0, four = 0): void {
  TRAITS[filled] = traitOf(group + filled++, one, two, three, four);
}

/** Call this once in a position, before describing its moves. */
export function lookAround(state: DuelState): void {
  own.take(state, state.toMove, state.toMove);
  foe.take(state, 1 - state.toMove, state.toMove);
}

const lifeBand = (state: DuelState, seat: number): number => band(state.sides[seat].life, 1200, 4);
const abilityOf = (card: Card): number => (signatureOf(card) >>> 8) % 251;

function isKillInReach(state: DuelState, extra: number): number {
  return Number(own.readyAtk + extra - foe.monsters * foe.hardest >= state.sides[1 - state.toMove].life);
}

function describeLay(state: DuelState, move: Move, card: MonsterCard): void {
  const { atk, def } = card;
  const fights = Number(canBattle(state));
  let [tributes, given, dearest] = [0, 0, 0];
  for (let slots = slotSetOf(move), slot = 0; slots > 0; slots >>= 1, slot++) {
    if ((slots & 1) === 0) continue;
    tributes++;
    const worth = state.sides[state.toMove].monsters[slot]?.borrowed ? 0 : max(own.atk[slot], 0.7 * own.against[slot]);
    given += worth;
    dearest = max(dearest, worth);
  }
  note(band(atk, 100, 31), tributes);
  note(abilityOf(card), band(def, 400));
  note(compare(atk, foe.strongest), min(2, foe.monsters), compare(own.strongest, foe.strongest), fights);
  note(compare(atk, foe.softest), fights, min(2, foe.setSpells), min(2, foe.monsters));
  note(tributes, band(given, 300), compare(dearest, foe.strongest) >> 2);
  note(compare(atk, own.inHand), compare(def, foe.strongest), tributes);
  note(PHASE[state.phase], min(3, own.monsters), min(1, own.ready), min(3, foe.monsters));
  note(abilityOf(card), min(2, foe.monsters), compare(own.strongest, foe.strongest) >> 1);
  note(
    isKillInReach(state, atk) * fights,
    lifeBand(state, state.toMove),
    compare(atk, foe.strongest) >> 1,
    min(1, own.setSpells),
  );
  note(compare(atk, foe.hardest), compare(own.strongest, foe.hardest) >> 2, fights, tributes);
  note(
    min(2, own.room),
    band(max(atk, def), 400),
    compare(own.hardest, foe.strongest) >> 1,
    outlasts(state, state.toMove),
  );
}

function describeTurn(state: DuelState, monster: Monster, atk: number): void {
  const def = statOf(state, monster, 'def');
  const fights = Number(canBattle(state));
  group += 16 * 16 * STANCE[monster.stance];
  note(compare(atk, foe.strongest), fights, min(2, foe.monsters));
  note(compare(atk, foe.softest), fights, min(3, foe.monsters), min(2, own.ready));
  note(band(atk, 300), band(def, 500));
  note(abilityOf(cardOf(state, monster.piece)), min(2, foe.monsters), band(foe.strongest, 900));
  note(PHASE[state.phase], Number(state.laid), min(3, own.monsters), min(3, foe.monsters));
  note(isKillInReach(state, atk), fights, lifeBand(state, state.toMove));
  note(min(2, foe.setSpells), min(2, own.setSpells), min(3, own.inAttack));
  note(compare(def, foe.strongest), compare(atk, foe.strongest));
  note(compare(own.strongest, foe.hardest), compare(atk, foe.strongest) >> 2, fights);
  note(min(1, own.room), compare(own.inHand, foe.softest) >> 1, compare(atk, own.strongest) >> 1, fights);
  note(min(1, foe.room), band(atk, 400), compare(atk, foe.softest) >> 2, outlasts(state, state.toMove));
}

function describeAttack(state: DuelState, move: Move, atk: number): void {
  const aim = aimOf(move);
  const target = aim === NONE ? null : monsterAt(state, placeAt(1 - state.toMove, MONSTERS, aim));
  const against = target ? foe.against[aim] : 0;
  const wins = compare(atk, against) >> 2;
  let [weaker, harder] = [0, 0];
  const { monsters } = state.sides[state.toMove];
  for (let slot = 0; slot < monsters.length; slot++) {
    const isReady = monsters[slot]?.stance === 'attack' && !monsters[slot]?.attacks;
    if (isReady && own.atk[slot] < atk && own.atk[slot] > against) weaker = 1;
    if (foe.against[slot] > against && foe.against[slot] < atk) harder = 1;
  }
  group += 16 * 16 * (!target ? 0 : !target.known ? 1 : target.stance === 'attack' ? 2 : 3);
  note(compare(atk, against));
  note(band(atk, 200), wins);
  note(wins, weaker, harder, min(3, own.ready));
  note(wins, min(3, foe.setSpells), min(3, own.inAttack));
  note(wins, Number(state.laid), PHASE[state.phase], band(own.inHand, 900));
  note(target?.known ? abilityOf(cardOf(state, target.piece)) : 0, wins);
  note(wins, isKillInReach(state, 0), lifeBand(state, state.toMove));
  note(wins, compare(atk, foe.strongest), min(3, foe.monsters));
  note(compare(atk, against), min(3, own.monsters), min(3, foe.monsters));
  note(wins, target ? band(foe.atk[aim], 400) : 0);
  note(
    wins + 2 * outlasts(state, state.toMove),
    min(1, own.room),
    min(1, foe.room),
    compare(own.inHand, max(atk, foe.softest)) >> 1,
  );
}

/** How the attack that is waiting would go: 0 if there is none, 8 if it is direct. */
function clash(state: DuelState): number {
  const { attack } = state;
  const from = attack ? fieldPlace(state, attack.attacker) : NONE;
  if (!attack || from === NONE) return 0;
  if (attack.direct) return 8;
  const to = fieldPlace(state, attack.target);
  const [attacking, defending] = state.active === state.toMove ? [own, foe] : [foe, own];
  return to === NONE ? 0 : 1 + compare(attacking.atk[slotAt(from)], defending.against[slotAt(to)]);
}

/** What the card has to work on: the monsters that its bonus would reach, or the best one that it could revive. */
function scope(state: DuelState, card: Card): number {
  const seat = state.toMove;
  let found = 0;
  for (const effect of card.effects) {
    if (effect.type === 'activated' && effect.target?.zone === 'grave') {
      for (const place of matches(state, seat, effect.target, NONE)) {
        found = max(found, band((cardOf(state, pieceAt(state, place)) as Partial<MonsterCard>).atk ?? 0, 400));
      }
    } else if (effect.type === 'continuous' && effect.gives === 'bonus' && typeof effect.to !== 'string') {
      for (const place of matches(state, seat, effect.to, NONE)) found |= 1 << Number(seatAt(place) === seat);
    }
  }
  return found;
}

function describePlay(state: DuelState, card: Card): void {
  const seat = state.toMove;
  const mine = Number(seat === state.active);
  const last = state.chain.at(-1);
  const actor = fieldPlace(state, state.attack?.attacker ?? state.summoned);
  note(QUESTION[state.question], mine, PHASE[state.phase], Number(state.laid));
  note(min(3, own.monsters), min(3, foe.monsters));
  note(compare(own.strongest, foe.hardest), mine, min(1, own.ready));
  note(band(foe.strongest, 400), mine);
  note(clash(state), mine);
  note(min(2, foe.setSpells), min(2, own.setSpells));
  note(isKillInReach(state, 1000), lifeBand(state, seat), mine);
  note(last ? 1 + Number(last.seat === seat) : 0, actor === NONE || mine === 1 ? 0 : band(foe.atk[slotAt(actor)], 400));
  note(scope(state, card), min(3, foe.inAttack));
  note(compare(max(own.strongest, state.laid ? 0 : own.inHand), foe.strongest), min(1, foe.unseen));
}

/** A cost, a target, a pick or a discard. */
function describeChoice(state: DuelState, place: number): void {
  const isOwn = seatAt(place) === state.toMove;
  const piece = pieceAt(state, place);
  const card = canSee(state, state.toMove, place) ? cardOf(state, piece) : null;
  const monster = monsterAt(state, place);
  const side = isOwn ? own : foe;
  const atk = monster ? side.atk[slotAt(place)] : card?.type === 'monster' ? card.atk : 0;
  const whose = Number(isOwn) * 8 + zoneAt(place);
  const fights = Number(piece === state.attack?.attacker) + 2 * Number(piece === state.attack?.target);
  note(whose, fights, Number(piece === state.summoned));
  note(whose, band(atk, 200));
  note(card ? abilityOf(card) : 0, whose);
  note(whose, monster ? STANCE[monster.stance] : 0, monster?.attacks ?? 0);
  note(whose, compare(atk, side.strongest));
  note(whose, compare(atk, isOwn ? foe.hardest : own.strongest));
  note(whose, monster ? compare(side.against[slotAt(place)], side.hardest) : 0);
  note(whose, card?.type === 'monster' ? 1 + band(card.level, 1) : 0);
}

/** Fills `traits` for one of the legal moves. */
export function describe(state: DuelState, move: Move): void {
  const verb = verbOf(move);
  const place = placeOf(move);
  group = 16 * verb + (state.options.tributes ? 0 : NO_TRIBUTES);
  filled = 0;
  if (verb === END || verb === PASS) {
    note(PHASE[state.phase], Number(state.laid), min(2, own.ready));
  } else if (verb === ATTACK) {
    describeAttack(state, move, own.atk[slotAt(place)]);
  } else if (verb === TURN) {
    describeTurn(state, monsterAt(state, place) as Monster, own.atk[slotAt(place)]);
  } else if (verb === SUMMON || verb === SET || verb === PLAY) {
    const card = cardOf(state, pieceAt(state, place));
    if (card.type === 'monster' && verb !== PLAY) describeLay(state, move, card);
    else {
      group += signatureOf(card) + 16 * 16 * Number(zoneAt(place) === MONSTERS);
      if (verb === PLAY) describePlay(state, card);
      else {
        note(PHASE[state.phase], min(1, own.ready));
        note(min(3, own.freeZones));
      }
    }
  } else {
    const link = state.chain.at(-1);
    if (link) group += signatureOf(cardOf(state, link.piece)) + 16 * 16 * (QUESTION[state.question] + 8 * link.step);
    describeChoice(state, place);
  }
  while (filled < TABLES) note(0);
}
