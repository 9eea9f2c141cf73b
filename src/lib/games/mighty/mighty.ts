import { NOBODY, type Game } from '../game';
import { accept, excerpt, refuse } from '$lib/core/problem';
import { SEATS } from './cards';
import { dealCards, parseDeal, writeDeal, type Deal } from './deal';
import { applyMove, legalMoves, start } from './engine';
import { eventsOf, type Event } from './events';
import { KEEP, PASS } from './moves';
import { parseMove, writeMove } from './notation';
import { PRESETS, type Options } from './options';
import { parseOptions } from './options';
import { whyIllegal } from './reasons';
import { sampleState } from './sample';
import { eventSchema, viewSchema } from './schemas';
import { scoresOf } from './scoring';
import { copyState, leftOf, type State } from './state';
import { viewOf, type View } from './view';
import { conflictsOf } from './conflicts';
import { summarise } from './statistics';

export interface MightyTypes {
  options: Options;
  entry: null;
  deal: Deal;
  state: State;
  view: View;
  event: Event;
}

export const mighty: Game<MightyTypes> = {
  id: 'mighty',
  seats: SEATS,
  presets: PRESETS,
  whenGone: { afterSeconds: 45, action: 'standIn' },
  viewSchema,
  eventSchema,

  parseOptions,
  conflicts: conflictsOf,
  parseEntry: () => accept(null),
  defaultEntry: () => null,

  deal: (_options, _entries, dealer, random) => dealCards(dealer, random),
  start,
  copy: copyState,

  toMove: (state) => state.toMove,
  legalMoves,
  whyIllegal,
  ignoresTurn: () => false,
  apply: (state, _seat, move) => applyMove(state, move),

  view: viewOf,
  events: eventsOf,
  sample: sampleState,
  timeoutMove: (view) => view.legal.find((move) => move === KEEP || move === PASS) ?? null,
  thinkingShare: (view) => (view.phase === 'throwIn' ? 0 : view.phase === 'discard' ? 0.5 : 1),

  outcome: (state) => (state.toMove === NOBODY ? { scores: scoresOf(state), played: state.phase === 'over' } : null),
  nextDealer(state) {
    if (state.phase !== 'over') return state.dealer;
    if (state.options.nextDealer === 'rotate') return leftOf(state.dealer);
    return state.friend === NOBODY ? state.declarer : state.friend;
  },
  isMatchOver: (length, sheet) => sheet.length >= length,
  summarise,
  report: (state) => (state.toMove === NOBODY ? { scores: scoresOf(state) } : {}),

  parseDeal: (_options, record) => parseDeal(record),
  writeDeal,
  parseMove(state, text) {
    const move = parseMove(text);
    return move === null
      ? refuse('problem_unreadable_move', { move: excerpt(text) })
      : accept({ seat: state.toMove, move });
  },
  writeMove: (_state, _seat, move) => writeMove(move),
};
