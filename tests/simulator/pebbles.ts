import * as v from 'valibot';
import { NOBODY, type Game, type Seat } from '../../src/lib/games/game';
import { accept, checkShape, refuse } from '../../src/lib/core/problem';

const PLACINGS = 10;
const [KEEP, THROW_IN] = [3, 4];

const dealSchema = v.object({ dealer: v.number(), hidden: v.array(v.number()) });
const viewSchema = v.object({
  seat: v.nullable(v.number()),
  toMove: v.nullable(v.number()),
  legal: v.array(v.number()),
  publicMoves: v.number(),
  own: v.nullable(v.number()),
  placed: v.string(),
});

type Deal = v.InferOutput<typeof dealSchema>;
interface State extends Deal {
  asked: Seat[];
  placed: number[];
  thrownIn: boolean;
}
interface Types {
  options: { seats: number };
  entry: null;
  deal: Deal;
  state: State;
  view: v.InferOutput<typeof viewSchema>;
  event: number;
}

function toMove({ asked, placed, thrownIn, dealer, hidden }: State) {
  return thrownIn || placed.length === PLACINGS ? NOBODY : (asked[0] ?? (dealer + placed.length) % hidden.length);
}

function legalMoves(state: State) {
  return toMove(state) === NOBODY ? [] : state.asked.length > 0 ? [KEEP, THROW_IN] : [0, 1, 2];
}

function unused(): never {
  throw new Error('No table needs this.');
}

/**
 * A game of ten moves with all that a table must handle: two to seven seats, hidden facts, a secret move and thrown-in hands.
 * Its hands are short, so a run meets many openings. A move is legal on any turn, so one applied twice would show.
 */
export const pebbles: Game<Types> = {
  id: 'pebbles',
  seats: ({ seats }) => seats,
  presets: { plain: { seats: 5 } },
  whenGone: { afterSeconds: 45, action: 'standIn' },
  viewSchema,
  eventSchema: v.number(),
  parseOptions: (input) => checkShape(v.object({ seats: v.number() }), input),
  conflicts: () => [],
  parseEntry: () => accept(null),
  defaultEntry: () => null,
  deal: ({ seats }, _entries, dealer, random) => ({ dealer, hidden: Array.from({ length: seats }, () => random(1e6)) }),
  start: (_options, deal) => ({
    ...deal,
    asked: deal.hidden.flatMap((number, seat) => (number % 12 === 0 ? [seat] : [])),
    placed: [],
    thrownIn: false,
  }),
  copy: unused,
  toMove,
  legalMoves,
  whyIllegal: (state, seat, move) =>
    seat === toMove(state) && legalMoves(state).includes(move) ? null : { key: 'problem_table_no_such_move' },
  ignoresTurn: () => false,
  apply(state, _seat, move) {
    if (move === KEEP) state.asked.shift();
    else if (move === THROW_IN) state.thrownIn = true;
    else state.placed.push(move);
  },
  view(state, seat) {
    const mover = toMove(state);
    return {
      seat,
      toMove: mover === NOBODY || (state.asked.length > 0 && mover !== seat) ? null : mover,
      legal: mover === seat ? legalMoves(state) : [],
      publicMoves: state.placed.length,
      own: seat === null ? null : state.hidden[seat],
      placed: state.placed.join(''),
    };
  },
  events: (_state, seat, move, viewer) => (move === KEEP && viewer !== seat ? [] : [move]),
  sample: unused,
  timeoutMove: () => null,
  outcome(state) {
    if (toMove(state) !== NOBODY) return null;
    const pile = state.placed.reduce((sum, count) => sum + count, 0);
    return {
      scores: state.hidden.map((number) => (state.thrownIn ? 0 : (number + pile) % 7)),
      played: !state.thrownIn,
    };
  },
  nextDealer: ({ dealer, hidden }) => (dealer + 1) % hidden.length,
  isMatchOver: (length, sheet) => sheet.length >= length,
  report: unused,
  parseDeal: (_options, record) => checkShape(dealSchema, record),
  writeDeal: (deal) => ({ ...deal }),
  parseMove: (state, text) =>
    /^[0-4]$/.test(text) ? accept({ seat: toMove(state), move: Number(text) }) : refuse('problem_table_no_such_move'),
  writeMove: (_state, _seat, move) => String(move),
};
