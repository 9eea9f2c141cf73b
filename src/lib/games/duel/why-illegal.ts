import type { Move, Seat } from '../game';
import type { Problem, ProblemKey } from '$lib/core/problem';
import { abilityObstacle, inMainPhase, playObstacle } from './activation';
import { monsterAt, pieceAt } from './board';
import { attackObstacle, legalMoves } from './legal';
import { ATTACK, CHOOSE, DISCARD, HAND, MONSTERS, NONE, PASS, PLAY, SET, SPELLS, SUMMON, TURN } from './moves';
import { aimOf, placeOf, seatAt, slotAt, slotsOf, surrender, verbOf, zoneAt } from './moves';
import { tributesFor } from './options';
import { cardOf, type DuelState } from './state';

function whyNotLaid(state: DuelState, seat: Seat, move: Move): ProblemKey | null {
  const card = cardOf(state, pieceAt(state, placeOf(move)));
  const { monsters, spells } = state.sides[seat];
  if (!inMainPhase(state)) return 'problem_duel_no_main_after_battle';
  if (card.type !== 'monster') {
    if (verbOf(move) === SUMMON) return 'problem_duel_not_a_monster';
    return spells.includes(null) ? 'problem_duel_no_tribute' : 'problem_duel_spell_zones_full';
  }
  if (state.laid) return 'problem_duel_already_laid';
  const needed = tributesFor(state.options, card.level);
  const given = slotsOf(move);
  if (given.length !== needed) {
    return (['problem_duel_no_tribute', 'problem_duel_one_tribute', 'problem_duel_two_tributes'] as const)[needed];
  }
  return given.some((slot) => !monsters[slot]) ? 'problem_duel_bad_tribute' : 'problem_duel_monster_zones_full';
}

function whyNotActed(state: DuelState, seat: Seat, move: Move): ProblemKey | null {
  const verb = verbOf(move);
  const place = placeOf(move);
  const zone = zoneAt(place);
  const own = seatAt(place) === seat && pieceAt(state, place) !== NONE;
  const monster = own && zone === MONSTERS ? monsterAt(state, place) : null;
  if (verb === PLAY) {
    if (monster) return abilityObstacle(state, monster);
    if (!own || (zone !== HAND && zone !== SPELLS)) return 'problem_duel_not_yours_to_play';
    const stage = zone === SPELLS ? state.sides[seat].spells[slotAt(place)]?.stage : null;
    return playObstacle(state, pieceAt(state, place), stage ?? null);
  }
  if (state.question === 'respond') return 'problem_duel_respond';
  if (verb === SUMMON || verb === SET) {
    return own && zone === HAND ? whyNotLaid(state, seat, move) : 'problem_duel_not_in_hand';
  }
  if (verb === PASS || verb === CHOOSE) return 'problem_duel_nothing_asked';
  if (verb === DISCARD) return 'problem_duel_no_discard';
  if (verb !== TURN && verb !== ATTACK) return null;
  if (!monster) return 'problem_duel_not_your_monster';
  if (verb === ATTACK) {
    return attackObstacle(state, monster) ?? (aimOf(move) === NONE ? 'problem_duel_blocked' : 'problem_duel_bad_aim');
  }
  if (monster.attacks > 0) return 'problem_duel_turn_after_attack';
  return inMainPhase(state) ? 'problem_duel_turned' : 'problem_duel_no_main_after_battle';
}

/** A reason never depends on a card that the seat cannot see. */
export function whyIllegal(state: DuelState, seat: Seat, move: Move): Problem | null {
  if (state.result) return { key: 'problem_duel_over' };
  if ((seat === 0 || seat === 1) && move === surrender(seat)) return null;
  if (seat !== state.toMove) return { key: 'problem_duel_not_your_move' };
  if (legalMoves(state).includes(move)) return null;
  if (!Number.isInteger(move) || move < 0 || move >= 2 ** 23) return { key: 'problem_duel_no_such_move' };
  if (state.question === 'discard') return { key: 'problem_duel_discard', values: { limit: state.options.handLimit } };
  if (state.question !== 'act' && state.question !== 'respond') return { key: 'problem_duel_choose' };
  return { key: whyNotActed(state, seat, move) ?? 'problem_duel_no_such_move' };
}
