import { NOBODY, type Game } from '../game';
import { accept, excerpt, refuse } from '$lib/core/problem';
import { playOutClaim } from './claim';
import { dealCards, parseDeal, writeDeal, type Deal } from './deal';
import { applyMove, legalMoves, nextDealer, start, whyIllegal } from './engine';
import { eventsOf, type Event } from './events';
import { KEEP, PASS } from './moves';
import { parseMove, writeMove } from './notation';
import type { Options } from './options';
import { PRESETS, parseOptions } from './presets';
import { sampleState } from './sample';
import { eventSchema, viewSchema } from './schemas';
import { scoresOf } from './scoring';
import { copyState, type State } from './state';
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
  seats: (options) => options.seats,
  presets: PRESETS,
  whenGone: { afterSeconds: 45, action: 'standIn' },
  viewSchema,
  eventSchema,

  parseOptions,
  conflicts: conflictsOf,
  parseEntry: () => accept(null),
  defaultEntry: () => null,

  deal: (options, _entries, dealer, random, resting) => dealCards(options, dealer, random, resting),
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
  claim: playOutClaim,
  thinkingShare: (view) =>
    view.phase === 'throwIn' ? 0 : view.phase === 'discard' || view.phase === 'draft' ? 0.5 : 1,

  outcome(state) {
    if (state.toMove !== NOBODY) return null;
    const played = state.phase === 'over';
    return { scores: scoresOf(state), played, ...(played && state.layout.sitters > 1 && { resting: state.declarer }) };
  },
  nextDealer,
  isMatchOver: (length, sheet) => sheet.length >= length,
  summarise,
  report: (state) => (state.toMove === NOBODY ? { scores: scoresOf(state) } : {}),

  parseDeal,
  writeDeal,
  parseMove(state, text) {
    const move = parseMove(text);
    return move === null
      ? refuse('problem_unreadable_move', { move: excerpt(text) })
      : accept({ seat: state.toMove, move });
  },
  writeMove: (_state, _seat, move) => writeMove(move),
};
