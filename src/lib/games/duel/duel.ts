import type { Game } from '../game';
import { apply } from './apply';
import { deal, parseDeal, writeDeal } from './deal';
import { parseEntry, type DeckList } from './decks/deck';
import { draft } from './draft/draft';
import { Witness, eventSchema, type DuelEvent } from './events';
import { legalMoves } from './legal';
import { END, PASS, surrender } from './moves';
import { parseMove, writeMove } from './notation';
import { PRESETS, parseOptions, type DuelOptions } from './options';
import { sample } from './sample';
import { defaultDeck } from './decks/starters';
import { copy, type DuelDeal, type DuelState } from './state';
import { start } from './turn';
import { view, viewSchema, type DuelView } from './view';
import { whyIllegal } from './why-illegal';
import { conflictsOf } from './conflicts';
import { summarise } from './statistics';

export interface DuelTypes {
  options: DuelOptions;
  entry: DeckList;
  deal: DuelDeal;
  state: DuelState;
  view: DuelView;
  event: DuelEvent;
}

const SEATS = [0, 1];

export const duel: Game<DuelTypes> = {
  id: 'duel',
  seats: () => 2,
  presets: PRESETS,
  whenGone: { afterSeconds: 60, action: 'discard' },
  viewSchema,
  eventSchema,

  parseOptions,
  conflicts: conflictsOf,
  parseEntry,
  defaultEntry: defaultDeck,
  draft,

  deal: (_options, entries, _dealer, random) => deal(entries, random),
  start,
  copy,

  toMove: (state) => state.toMove,
  legalMoves,
  whyIllegal,
  ignoresTurn: (move) => SEATS.some((seat) => move === surrender(seat)),
  apply: (state, seat, move) => apply(state, seat, move),

  view,
  events(state, seat, move, viewer) {
    const next = copy(state);
    const witness = new Witness(next, viewer);
    apply(next, seat, move, witness);
    return witness.events;
  },
  sample,
  timeoutMove: ({ legal }) => legal.find((move) => move === PASS || move === END) ?? null,
  thinkingShare: ({ question }) => (question === 'act' ? 1 : 0.4),

  outcome: ({ result }) => result && { scores: SEATS.map((seat) => (seat === result.winner ? 1 : 0)), played: true },
  nextDealer: () => 0,
  isMatchOver: (length, sheet) =>
    sheet.length >= length || SEATS.some((seat) => sheet.filter((row) => row[seat] > 0).length > length / 2),
  summarise,
  report: ({ result, sides }) => ({ ...(result && { winner: result.winner }), life: sides.map((side) => side.life) }),

  parseDeal,
  writeDeal,
  parseMove,
  writeMove,
};
