import { pieceAt } from '$lib/games/duel/board';
import { stepsOf, type Card } from '$lib/games/duel/card';
import { legalMoves } from '$lib/games/duel/legal';
import { ATTACK, END, PASS, PLAY, SET, SUMMON, placeOf, verbOf } from '$lib/games/duel/moves';
import { FUSIONS, bareMonster } from '$lib/games/duel/pool';
import { restore } from '$lib/games/duel/sample';
import { cardOf, copy, type DuelState, type Piece } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import type { Move, Seat } from '$lib/games/game';
import { VICTORY } from './evaluate';
import { after, bestOf, finishTurn } from './policy';
import { BLANK } from './worth';

export type Judge = (state: DuelState, seat: Seat) => number;

/** An unseen monster is either small or a wall. */
const GUESSED_DEFS = [1100, 2000];
const BLANKS_ON_TOP = [BLANK, BLANK, BLANK, BLANK];
/** How many of its own costs, targets and picks a bot tries out in full. */
const CHOICE_DEPTH = 2;

/** The table with typical cards for the unseen ones, so that no plan rests on a lucky guess. */
function imagine(view: DuelView): DuelState[] {
  const guessing = view.sides.some(({ monsters }) => monsters.some((monster) => monster && !monster.face));
  return GUESSED_DEFS.slice(0, guessing ? undefined : 1).map((def) =>
    restore(view, {
      monster: (tributes) => bareMonster(4, 1000 + 900 * tributes, def + 400 * tributes),
      spell: () => BLANK,
      card: () => BLANK,
      fusion: () => FUSIONS[0],
      order: (deck) => (deck.length > BLANKS_ON_TOP.length ? [...BLANKS_ON_TOP, ...deck] : deck),
    }),
  );
}

function strengthens(card: Card): boolean {
  const gives = card.effects.some((effect) => effect.type === 'continuous' && 'to' in effect);
  return gives || stepsOf(card).some((step) => step.do === 'boost');
}

/** The positions after each card that could strengthen a monster just summoned, or that was waiting for it. */
function withAid(before: DuelState, summoned: DuelState): DuelState[] {
  const state = summoned.question === 'respond' ? after(summoned, PASS) : summoned;
  if (state.question !== 'act' || state.result) return [];
  const playable = (from: DuelState): Move[] => legalMoves(from).filter((move) => verbOf(move) === PLAY);
  const pieceIn = (from: DuelState, move: Move): Piece => pieceAt(from, placeOf(move));
  const ready = playable(before).map((move) => pieceIn(before, move));
  return playable(state)
    .filter((move) => !ready.includes(pieceIn(state, move)) || strengthens(cardOf(state, pieceIn(state, move))))
    .map((move) => after(state, move));
}

/** Makes the move that leaves the best position, by `judge`, once the turn has been played out. */
export function lookAhead(view: DuelView, judge: Judge): Move {
  const { legal, turn, toMove: seat } = view;
  if (legal.length === 1 || seat === null) return legal[0];
  const worlds = imagine(view);

  const value = (state: DuelState, depth: number): number => {
    const choosing = state.toMove === seat && state.question !== 'act' && state.question !== 'respond';
    if (!choosing || depth === 0 || state.turn !== turn) return judge(finishTurn(state, turn, seat), seat);
    return Math.max(...legalMoves(state).map((move) => value(after(state, move), depth - 1)));
  };
  const valueOf = (world: DuelState, move: Move): number => {
    const next = after(world, move);
    const aided = verbOf(move) === SUMMON ? withAid(world, next) : [];
    return Math.max(...[next, ...aided].map((state) => value(state, CHOICE_DEPTH)));
  };
  const mean = (of: (world: DuelState) => number): number =>
    worlds.reduce((sum, world) => sum + of(world), 0) / worlds.length;
  const scores = new Map(legal.map((move) => [move, mean((world) => valueOf(world, move))]));
  const scoreOf = (move: Move): number => (scores.get(move) ?? 0) + (move === END || move === PASS ? 1 : 0);

  // Once the win is in reach every move seems as good, and a careless one would leave no margin for a trap.
  const winning = legal.filter((move) => verbOf(move) === ATTACK && scoreOf(move) >= VICTORY);
  if (winning.length > 0) return bestOf(winning, scoreOf);

  // Each answer is tried alone, so a loss that looks certain may still yield to two.
  const answers = legal.filter((move) => verbOf(move) === PLAY);
  if (view.question === 'respond' && answers.length > 0 && (scores.get(PASS) ?? 0) <= -VICTORY) {
    return bestOf(answers, scoreOf);
  }

  if (view.question === 'act' && view.phase === 'main') {
    // Whatever helps is done before the first attack, after which it may be too late.
    const asItStands = mean((world) => value(copy(world), 0));
    const lays = (move: Move): boolean => verbOf(move) === SUMMON || verbOf(move) === SET;
    const helpful = legal.filter(
      (move) => verbOf(move) !== ATTACK && move !== END && scoreOf(move) > asItStands + (lays(move) ? -1 : 1),
    );
    if (helpful.length > 0) return bestOf(helpful, scoreOf);
  }
  return bestOf(legal, scoreOf);
}
