import { describe, expect, it } from 'vitest';
import { pieceAt } from '../board';
import { stepsOf } from '../card';
import { duel } from '../duel';
import { END, PASS, PLAY, placeOf, verbOf } from '../moves';
import { cardOf, copy, type DuelState } from '../state';
import { PUZZLE_TURN } from './layout';
import { PUZZLE_RULES, dealOf, type Puzzle } from './puzzle';
import { puzzleGame } from './puzzle-game';
import { PUZZLES } from './puzzles';
import { Solver, after } from './solver';

const startOf = (puzzle: Puzzle) => duel.start(PUZZLE_RULES, dealOf(puzzle));
const named = (id: string) => PUZZLES.find((puzzle) => puzzle.id === id)!;

/** Plays the solver's moves against every answer, so that the proof does not rest on the solver's memory. */
function endings(solver: Solver, state: DuelState): DuelState[] {
  if (state.result || state.turn !== PUZZLE_TURN) return [state];
  const next = duel.legalMoves(state).map((move) => after(state, move));
  const taken = state.toMove === 0 ? [next.find((one) => solver.wins(one)) ?? next[0]] : next;
  return taken.flatMap((one) => endings(solver, one));
}

it('has thirty puzzles, each with an id of its own', () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(30);
});

describe.each(PUZZLES)('$id', (puzzle) => {
  const start = startOf(puzzle);

  it('is won this turn against every answer, beginning with the card of its hint', () => {
    const solver = new Solver(PUZZLE_TURN);
    const opened = duel
      .legalMoves(start)
      .filter((move) => move !== END && cardOf(start, pieceAt(start, placeOf(move))).id === puzzle.begin)
      .map((move) => after(start, move))
      .find((state) => solver.wins(state));
    expect(opened).toBeDefined();
    for (const { result, turn } of endings(solver, opened!))
      expect({ result, turn }).toEqual({ result: { winner: 0, by: 'life' }, turn: PUZZLE_TURN });
  });

  it('is not won by summoning, turning and attacking alone', () => {
    expect(new Solver(PUZZLE_TURN, (move) => verbOf(move) !== PLAY).wins(start)).toBe(false);
  });

  it('turns on nothing that the player cannot see', () => {
    const [own, foe] = start.cards.map((cards) => cards.flatMap(stepsOf));
    const seen = puzzleGame.view(start, 0);
    // The player sees what their deck holds, but not in what order.
    if (own.some((step) => 'count' in step)) expect(new Set(seen.deck).size).toBe(1);
    // The opponent can use no card from the hand in this turn, so what it draws is of no account.
    expect(foe.filter((step) => 'find' in step || ['fuse', 'mill'].includes(step.do))).toEqual([]);
    expect(seen.sides[1]).toMatchObject({ handSize: 0, extraSize: 0 });
    expect(seen.sides[1].monsters.filter((monster) => monster && !monster.face)).toEqual([]);
    expect(seen.sides[1].spells.filter((spell) => spell && !spell.card)).toEqual([]);
  });

  it('is a deal that a record can hold', () => {
    const read = duel.parseDeal(PUZZLE_RULES, JSON.parse(JSON.stringify(duel.writeDeal(dealOf(puzzle)))));
    expect(read.ok && duel.start(PUZZLE_RULES, read.value)).toEqual(start);
  });
});

describe('the opponent', () => {
  const played = (state: DuelState, ...texts: string[]) =>
    texts.reduce((now, text) => {
      const parsed = duel.parseMove(now, text);
      return after(now, parsed.ok ? parsed.value.move : PASS);
    }, state);
  const answer = (state: DuelState) => duel.writeMove(state, 1, new Solver(PUZZLE_TURN).defend(state));
  const twoAttackers = (life: number) =>
    startOf({ id: '', begin: '', own: { monsters: '4/500/0 4/2000/0' }, foe: { life, set: 'snapjaw-snare' } });

  it('keeps its trap for the attack that matters', () => {
    expect(answer(played(twoAttackers(2000), 'attack a0'))).toBe('pass');
    expect(answer(played(twoAttackers(2000), 'attack a1'))).toBe('play b0');
  });

  it('is beaten only where no answer saves it', () => {
    expect([500, 501].map((life) => new Solver(PUZZLE_TURN).wins(twoAttackers(life)))).toEqual([true, false]);
  });
});

it('counts the share of lines that win, and the shortest', () => {
  // Attack, turn or end; and once turned, the monster cannot attack.
  const start = startOf({ id: '', begin: '', own: { monsters: '4/500/0' }, foe: { life: 500 } });
  expect(new Solver(PUZZLE_TURN).outlook(start)).toEqual({ length: 1, share: 1 / 3 });
});

it('ends a puzzle as lost when the turn passes', () => {
  const state = copy(startOf(named('a-little-more')));
  puzzleGame.apply(state, 0, END);
  expect(puzzleGame.outcome(state)?.scores).toEqual([0, 1]);
});
