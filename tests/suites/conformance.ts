import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { BOT_LEVELS, isQuick, type BotLevel } from '$lib/bots/bot';
import { loadBots, loadExpert } from '$lib/bots/registry';
import { search } from '$lib/bots/search/search';
import { bestMove } from '$lib/bots/search/verdict';
import { NOBODY, type BaseView, type Game, type GameTypes, type Move, type Seat } from '$lib/games/game';
import { pick, seededRandom, type Random } from '../../src/lib/core/random';
import { makeRecord } from '$lib/records/record';
import { replayAs } from '$lib/records/replay';

export interface Conformance<T extends GameTypes> {
  options: fc.Arbitrary<T['options']>;
  /** The default entry for every seat, if left out. */
  entries?: (options: T['options'], random: Random) => T['entry'][];
  /** Picks the moves. Evenly among the legal ones, if left out. */
  choose?: (view: T['view'], random: Random) => Move;
  /** Moves the cards that the viewer cannot see, in place, without using the game's own view or sample. */
  moveHiddenCards: (state: T['state'], viewer: Seat | null, random: Random) => void;
  games?: number;
}

const MOST_MOVES = 5000;
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Seats a game's bots, which take the levels in turn. `expert` does the least work that still searches. */
export async function botsOf(gameId: string, levels: readonly BotLevel[] = BOT_LEVELS) {
  const [bots, expert] = [(await loadBots(gameId))!, (await loadExpert(gameId))!];
  return (view: BaseView, random: Random): Move => {
    const level = levels[(view.seat! + view.publicMoves) % levels.length];
    if (isQuick(level)) return bots.choose(view, level, random);
    return bestMove([search(expert, view, { seed: random(2 ** 31), work: 2 })]);
  };
}

/** What must hold of every game under any options. Call it inside a `describe`. */
export function conforms<T extends GameTypes>(game: Game<T>, setup: Conformance<T>) {
  type Step = { state: T['state']; seat: Seat; move: Move; random: Random; viewers: (Seat | null)[] };

  function play(options: T['options'], seed: number, beforeMove: (step: Step) => void = () => {}) {
    const random = seededRandom(seed);
    const seats = game.seats(options);
    const viewers = [null, ...Array.from({ length: seats }, (_, seat) => seat)];
    const entries = setup.entries?.(options, random) ?? viewers.slice(1).map(() => game.defaultEntry(options));
    const deal = game.deal(options, entries, random(seats), random, random(seats));
    const state = game.start(options, deal);
    const moves: string[] = [];
    for (let seat = game.toMove(state); seat !== NOBODY; seat = game.toMove(state)) {
      const move = setup.choose?.(game.view(state, seat), random) ?? pick(game.legalMoves(state), random);
      if (!game.legalMoves(state).includes(move)) throw new Error(`Seat ${seat} chose the illegal move ${move}.`);
      beforeMove({ state, seat, move, random, viewers });
      if (moves.push(game.writeMove(state, seat, move)) > MOST_MOVES) throw new Error('The game does not end.');
      game.apply(state, seat, move);
    }
    return { deal, state, moves, random, viewers };
  }

  const inGames = (check: (options: T['options'], seed: number) => void) => () =>
    fc.assert(fc.property(setup.options, fc.noShrink(fc.noBias(fc.nat())), check), { numRuns: setup.games ?? 12 });
  const atEveryMove = (check: (step: Step) => void) => inGames((options, seed) => void play(options, seed, check));

  it(
    'ends, with an outcome only at the end',
    inGames((options, seed) => {
      const { state, viewers } = play(options, seed, (step) => expect(game.outcome(step.state)).toBeNull());
      expect(game.outcome(state)?.scores).toHaveLength(game.seats(options));
      expect(game.legalMoves(state)).toEqual([]);
      expect(viewers.slice(1)).toContain(game.nextDealer(state));
    }),
  );

  it(
    'reads its own options back',
    inGames((options) => {
      expect(game.parseOptions(throughJson(options))).toEqual({ ok: true, value: options });
    }),
  );

  it(
    'keeps a copy, and one restored from JSON, equal after every move',
    atEveryMove(({ state, seat, move }) => {
      const before = JSON.stringify(state);
      const [copy, restored] = [game.copy(state), throughJson(state)];
      game.apply(copy, seat, move);
      game.apply(restored, seat, move);
      expect(JSON.stringify(restored)).toBe(JSON.stringify(copy));
      expect(JSON.stringify(state)).toBe(before);
    }),
  );

  it(
    'gives a reason for exactly the moves that are not legal',
    atEveryMove(({ state, seat, move, random, viewers }) => {
      const legal = game.legalMoves(state);
      expect(new Set(legal).size).toBe(legal.length);
      for (const tried of [move, move + 1, move ^ (1 << random(16)), random(2 ** 31), -1]) {
        if (!game.ignoresTurn(tried)) expect(game.whyIllegal(state, seat, tried) === null).toBe(legal.includes(tried));
      }
      expect(game.whyIllegal(state, (seat + 1) % (viewers.length - 1), move)).not.toBeNull();
    }),
  );

  it(
    'shows legal moves only to the seat to move',
    atEveryMove(({ state, seat, viewers }) => {
      for (const viewer of viewers)
        expect(game.view(state, viewer).legal).toEqual(viewer === seat ? game.legalMoves(state) : []);
    }),
  );

  it(
    'never changes a view when hidden cards move',
    atEveryMove(({ state, random, viewers }) => {
      const viewer = pick(viewers, random);
      const changed = throughJson(state);
      setup.moveHiddenCards(changed, viewer, random);
      expect(game.view(changed, viewer)).toEqual(game.view(state, viewer));
    }),
  );

  it(
    'samples a state that gives back the same view',
    inGames((options, seed) => {
      const check = ({ state, random, viewers }: Omit<Step, 'seat' | 'move'>) => {
        const view = game.view(state, pick(viewers, random));
        expect(game.view(game.sample(view, random), view.seat)).toEqual(view);
      };
      check(play(options, seed, check));
    }),
  );

  it(
    'sends views and events that pass its own schemas unchanged',
    atEveryMove(({ state, seat, move, random, viewers }) => {
      const viewer = pick(viewers, random);
      const before = JSON.stringify(state);
      const view = game.view(state, viewer);
      const events = game.events(state, seat, move, viewer);
      expect(v.parse(game.viewSchema, throughJson(view))).toEqual(view);
      expect(v.parse(v.array(game.eventSchema), throughJson(events))).toEqual(events);
      expect(JSON.stringify(state)).toBe(before);
    }),
  );

  it(
    'makes a legal move, if any, when time runs out',
    atEveryMove(({ state, seat }) => {
      expect([null, ...game.legalMoves(state)]).toContain(game.timeoutMove(game.view(state, seat)));
    }),
  );

  it(
    'reads back the text of every legal move',
    atEveryMove(({ state, seat }) => {
      const legal = game.legalMoves(state);
      const read = legal.map((move) => game.parseMove(state, game.writeMove(state, seat, move)));
      expect(read).toEqual(legal.map((move) => ({ ok: true, value: { seat, move } })));
    }),
  );

  it(
    'replays its record to the same end',
    inGames((options, seed) => {
      const { deal, state, moves } = play(options, seed);
      const replayed = replayAs(game, throughJson(makeRecord(game, options, deal, moves)));
      expect(replayed.ok && replayed.value.state).toEqual(state);
    }),
  );
}
