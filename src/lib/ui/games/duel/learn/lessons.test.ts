import { expect, it } from 'vitest';
import { pieceAt } from '$lib/games/duel/board';
import type { MonsterCard } from '$lib/games/duel/card';
import { duel, type DuelTypes } from '$lib/games/duel/duel';
import { ATTACK, HAND, PLAY, SET, SUMMON, aimOf, placeOf, slotsOf, verbOf, zoneAt } from '$lib/games/duel/moves';
import { PRESETS, tributesFor } from '$lib/games/duel/options';
import { POOL, poolCard } from '$lib/games/duel/pool';
import { cardOf, type DuelState } from '$lib/games/duel/state';
import { locales } from '$lib/paraglide/runtime';
import { checkLessons, inLocale, wordsOf, type Claims, type Position } from '../../../../../../tests/suites/lessons';
import { castingAfter } from '../board/casting';
import { DUEL_LESSONS } from './lessons';

const [YOU, BOLT] = [0, 1];
type At = Position<DuelTypes>;

const field = (state: DuelState, seat: number) =>
  state.sides[seat].monsters.flatMap((monster) => (monster ? (cardOf(state, monster.piece) as MonsterCard) : []));
const idsOn = (state: DuelState, seat: number) => field(state, seat).map(({ id }) => id);
const moved = ({ state, moves }: At) => cardOf(state, pieceAt(state, placeOf(moves[0]))) as MonsterCard;
const given = ({ state, moves }: At) =>
  slotsOf(moves[0]).map((slot) => cardOf(state, state.sides[YOU].monsters[slot]!.piece) as MonsterCard);
const foe = ({ state }: At) => field(state, BOLT)[0];
const lost = (state: DuelState, seat: number) => state.options.life - state.sides[seat].life;
const may = (state: DuelState, verb: number) => duel.legalMoves(state).filter((move) => verbOf(move) === verb);
const weakest = (state: DuelState) => field(state, YOU).sort((one, other) => one.atk - other.atk);

const claims: Claims<DuelTypes> = {
  lesson_attack_first(at) {
    const strongest = Math.max(...field(at.state, YOU).map(({ atk }) => atk));
    expect(may(at.state, ATTACK)).not.toEqual([]);
    expect(strongest).toBeGreaterThan(foe(at)?.atk ?? 0);
  },
  lesson_battle_goal: ({ view }) =>
    expect([view.hand.length, view.laid]).toEqual([view.options.openingHand + 1, false]),
  lesson_battle_summon: (at) => expect([foe(at).atk, moved(at).atk]).toEqual([1400, 1900]),
  lesson_battle_too_weak: (at) => expect(moved(at).atk).toBeLessThan(1400),
  lesson_battle_cannot_attack: ({ after }) => expect(may(after(), ATTACK)).toEqual([]),
  lesson_battle_attack: ({ after }) => expect([idsOn(after(), YOU), idsOn(after(), BOLT)]).toEqual([['forge-ram'], []]),
  lesson_battle_hit: ({ state }) => expect([lost(state, BOLT), idsOn(state, BOLT)]).toEqual([500, []]),
  lesson_battle_defend: (at) => expect([foe(at).atk, moved(at).def, verbOf(at.moves[0])]).toEqual([2250, 2400, SET]),
  lesson_battle_exposed: (at) => expect(moved(at).atk).toBeLessThan(foe(at).atk),
  lesson_battle_thin_wall: (at) => expect(moved(at).def).toBeLessThan(2250),
  lesson_battle_wall: ({ state, after }) => expect(lost(after('attack b1 a1'), YOU)).toBe(lost(state, YOU)),
  lesson_battle_giant: (at) =>
    expect([lost(at.state, BOLT), idsOn(at.state, YOU), at.view.hand.at(-1), moved(at).id]).toEqual([
      500 + 150,
      ['spiral-drifter'],
      'cinder-wyrm',
      'cinder-wyrm',
    ]),
  lesson_battle_turn: (at) =>
    expect([moved(at).id, at.after().sides[YOU].monsters[0]?.stance]).toEqual(['spiral-drifter', 'attack']),
  lesson_battle_turn_first: ({ after }) => expect(may(after('turn a1'), ATTACK)).toEqual([]),
  lesson_battle_clear: ({ after }) => expect([idsOn(after(), BOLT), may(after(), ATTACK).length]).toEqual([[], 1]),
  lesson_battle_would_fall: (at) => expect([moved(at).atk, idsOn(at.after(), YOU)]).toEqual([300, ['cinder-wyrm']]),
  lesson_battle_direct: (at) =>
    expect([at.state.sides[BOLT].life, moved(at).atk, aimOf(at.moves[0])]).toEqual([300, 300, -1]),
  lesson_battle_end: ({ state }) =>
    expect([state.result?.winner, { ...state.options, life: 8000 }]).toEqual([YOU, PRESETS.basic]),

  lesson_tributes_price: ({ state }) =>
    expect([state.options, [4, 5, 6].map((level) => tributesFor(state.options, level))]).toEqual([
      PRESETS.classic,
      [0, 1, 1],
    ]),
  lesson_tributes_one: (at) =>
    expect([moved(at).id, moved(at).level, given(at)]).toEqual(['pyre-djinn', 6, weakest(at.state).slice(0, 1)]),
  lesson_tributes_weakest(at) {
    expect(weakest(at.state)[0]).toMatchObject({ id: 'dawn-crier', atk: 900 });
    expect(given(at)[0].atk).toBeGreaterThan(900);
  },
  lesson_tributes_too_weak: (at) => expect([given(at), foe(at).atk, moved(at).atk < 1850]).toEqual([[], 1850, true]),
  lesson_tributes_attack: (at) =>
    expect([at.view.sides[YOU].grave, moved(at).atk, foe(at).atk]).toEqual([['dawn-crier'], 2300, 1850]),
  lesson_tributes_once: ({ state }) => expect(may(state, SUMMON)).toEqual([]),
  lesson_tributes_two: (at) =>
    expect([moved(at).id, tributesFor(at.state.options, 7), given(at)]).toEqual([
      'cinder-wyrm',
      2,
      weakest(at.state).slice(0, 2),
    ]),
  lesson_tributes_keep_djinn: (at) => expect(given(at)).toContain(weakest(at.state).at(-1)),
  lesson_tributes_end: ({ state }) => expect(weakest(state).at(-1)?.atk).toBe(3000),

  lesson_chains_spell: (at) =>
    expect([moved(at).id, at.after('pass').sides[YOU].hand.length]).toEqual([
      'night-study',
      at.view.hand.length - 1 + 2,
    ]),
  lesson_chains_no_wait: ({ state, moves }) => expect(may(state, PLAY).map(placeOf)).toContain(placeOf(moves[0])),
  lesson_chains_trap: (at) =>
    expect([at.view.hand.slice(-2), moved(at).id, may(at.state, PLAY)]).toEqual([
      ['snapjaw-snare', 'cut-the-wire'],
      'snapjaw-snare',
      [],
    ]),
  lesson_chains_would_fall: (at) =>
    expect([moved(at).atk, foe(at).atk, idsOn(at.after('pass'), YOU)]).toEqual([1500, 1850, []]),
  lesson_chains_counter: (at) =>
    expect([at.view.sides[BOLT].spells[0]?.stage, moved(at).id]).toEqual(['set', 'cut-the-wire']),
  lesson_chains_wait: ({ state }) => expect(may(state, PLAY)).toEqual([]),
  lesson_chains_spring: (at) => expect([at.view.attack?.direct, moved(at).id]).toEqual([false, 'snapjaw-snare']),
  lesson_chains_fox_falls: ({ after }) => expect(idsOn(after(), YOU)).toEqual([]),
  lesson_chains_answer: (at) =>
    expect([...at.view.chain.map(({ card }) => card), moved(at).id]).toEqual([
      'snapjaw-snare',
      'cut-the-wire',
      'cut-the-wire',
    ]),
  lesson_chains_snare_fails: ({ after }) =>
    expect([idsOn(after(), YOU), idsOn(after(), BOLT)]).toEqual([[], ['floe-bear']]),
  lesson_chains_end: ({ state }) =>
    expect([idsOn(state, YOU), idsOn(state, BOLT), state.chain]).toEqual([['flicker-fox'], [], []]),

  lesson_fusion_special: (at) =>
    expect([moved(at).id, idsOn(at.state, YOU), idsOn(at.after(), YOU)]).toEqual([
      'riddle-sphinx',
      [],
      ['riddle-sphinx'],
    ]),
  lesson_fusion_sphinx_first: ({ after }) =>
    expect(may(after(), PLAY).filter((move) => zoneAt(placeOf(move)) === HAND)).toEqual([]),
  lesson_fusion_priest: (at) =>
    expect([at.view.laid, moved(at).id, may(at.after(), PLAY).length]).toEqual([false, 'solstice-priest', 1]),
  lesson_fusion_face_up: ({ after }) => expect(may(after(), PLAY)).toEqual([]),
  lesson_fusion_extra({ view }) {
    expect(view.extra).toEqual(['twin-star-drake']);
    expect(poolCard('twin-star-drake')).toMatchObject({ materials: [{ kind: 'star' }, { kind: 'star' }] });
  },
  lesson_fusion_fuse: ({ after }) =>
    expect([idsOn(after(), YOU), duel.view(after(), YOU).sides[YOU].grave]).toEqual([
      ['riddle-sphinx', 'twin-star-drake'],
      ['solstice-priest', 'cloud-courser'],
    ]),
  lesson_fusion_keep_sphinx: ({ after }) => expect(idsOn(after(), YOU)).not.toContain('riddle-sphinx'),
  lesson_fusion_trigger(at) {
    expect(lost(at.state, YOU)).toBeLessThan(0);
    expect([moved(at).id, idsOn(at.after(), BOLT)]).toEqual(['twin-star-drake', []]);
  },
  lesson_fusion_end: ({ state }) => expect(idsOn(state, YOU)).toHaveLength(2),
};

/** Every way to finish an answer that the board sends as one. */
function finished(state: DuelState, moves: number[]): number[][] {
  const casting = castingAfter(duel.view(state, YOU), moves);
  return casting ? [...casting.answers.values()].flatMap((move) => finished(state, [...moves, move])) : [moves];
}

checkLessons({
  game: duel,
  lessons: DUEL_LESSONS,
  claims,
  possibleAnswers: (state) => duel.legalMoves(state).flatMap((move) => finished(state, [move])),
});

it('calls each card by its own name in every language', () => {
  const mentions = DUEL_LESSONS.flatMap(wordsOf).flatMap((words) =>
    POOL.filter(({ name }) => inLocale(words, 'en').includes(name.en)).map(({ name }) => ({ words, name })),
  );
  expect(mentions.length).toBeGreaterThan(10);
  for (const { words, name } of mentions)
    for (const locale of locales) expect(inLocale(words, locale)).toContain(name[locale]);
});
