import type { GenericSchema } from 'valibot';
import type { Checked, Conflict, Problem } from '$lib/core/problem';
import type { Random } from '$lib/core/random';

/** A place at the table, from 0, clockwise. */
export type Seat = number;
/** A seat, or null for a spectator. */
export type Viewer = Seat | null;
/** A whole number from 0 to 2³¹ − 1, whose meaning is the game's own. */
export type Move = number;

/** Stands where a state needs a seat and there is none. */
export const NOBODY: Seat = -1;

/** What every game's view holds. Views, like states, are plain data that JSON carries unchanged. */
export interface BaseView {
  seat: Viewer;
  /** Null when the game is over, or when the viewer may not know who is being asked. */
  toMove: Seat | null;
  /** Empty unless the viewer is to move. */
  legal: Move[];
  /** The moves so far that everyone knows of. */
  publicMoves: number;
}

export interface Outcome {
  /** What each seat adds to the score sheet. */
  scores: number[];
  /** False for a hand that is dealt again and is no part of the match. */
  played: boolean;
  /** A seat that the deals from now on leave out, until another hand has been played. */
  resting?: Seat;
}

/** What one finished game says, for history and statistics. It is stored, so its names must not change. */
export interface Summary {
  /** By seat. Partners share a result, and a seat that took no part is `out`. */
  results: ('won' | 'lost' | 'drawn' | 'out')[];
  facts: Record<string, unknown>;
  /** The rows of the statistics that the viewer's result counts in. */
  rows: string[];
}

/** The shapes that one game works with. */
export interface GameTypes {
  options: unknown;
  /** What a seat brings to the table, such as a deck. */
  entry: unknown;
  deal: unknown;
  state: unknown;
  view: BaseView;
  event: unknown;
}

/** How a game's players may come by what they bring: they pick from offers that follow from a seed. */
export interface Draft<Options, Entry> {
  /** The rules that a draft is played under. */
  readonly options: Options;
  /** Whether each pick was on offer, and the entry is made of the picks alone. */
  allows(seed: string, picks: readonly string[], entry: Entry): boolean;
}

/** The rules of one game: deterministic, with no clock, page or network. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** The first is the default. */
  readonly presets: Readonly<Record<string, T['options']>>;
  /** When a player stays silent this long, a bot stands in, or the game ends and leaves no record. */
  readonly whenGone: { afterSeconds: number; action: 'standIn' | 'discard' };
  /** For checking what a host sends. */
  readonly viewSchema: GenericSchema<unknown, T['view']>;
  readonly eventSchema: GenericSchema<unknown, T['event']>;

  seats(options: T['options']): number;
  /** Checks an object of options. */
  parseOptions(input: unknown): Checked<T['options']>;
  /** Options that are each within their range, but contradict each other. */
  conflicts(options: T['options']): Conflict[];
  /** Checks what a seat brings, and gives it in one canonical form that tells nothing of its order. */
  parseEntry(options: T['options'], input: unknown, seat?: Seat): Checked<T['entry']>;
  /** What a seat plays with when it brings nothing. */
  defaultEntry(options: T['options']): T['entry'];
  readonly draft?: Draft<T['options'], T['entry']>;

  /** The only step that is random. A game that tosses a coin for the start ignores `dealer`. */
  deal(options: T['options'], entries: readonly T['entry'][], dealer: Seat, random: Random, resting?: Seat): T['deal'];
  start(options: T['options'], deal: T['deal']): T['state'];
  copy(state: T['state']): T['state'];

  /** NOBODY once the game is over. */
  toMove(state: T['state']): Seat;
  legalMoves(state: T['state']): Move[];
  /** Null for a move that may be made: one of the legal moves, or one that ignores the turn. Takes any number. */
  whyIllegal(state: T['state'], seat: Seat, move: Move): Problem | null;
  /** Whether any seat may make this move at any time, as a surrender. */
  ignoresTurn(move: Move): boolean;
  /** Changes the state in place, and trusts that the move is legal. */
  apply(state: T['state'], seat: Seat, move: Move): void;

  view(state: T['state'], viewer: Viewer): T['view'];
  /** What the viewer sees happen if the move is made in this state, which is left as it is. */
  events(state: T['state'], seat: Seat, move: Move, viewer: Viewer): T['event'][];
  /** A full state that gives back this view, with the unseen cards dealt at random. */
  sample(view: T['view'], random: Random): T['state'];
  /** The move made for the viewer when time runs out, or null if a bot should choose it. */
  timeoutMove(view: T['view']): Move | null;
  /** If the seat to move can prove from its view that the rest is a formality: every move to the end. Otherwise null. */
  claim?(state: T['state']): [Seat, Move][] | null;
  /** How much of a bot's usual pause this move gets. It must follow from public facts, or the pause gives cards away. */
  thinkingShare?(view: T['view']): number;

  /** Null until the game is over. */
  outcome(state: T['state']): Outcome | null;
  nextDealer(state: T['state']): Seat;
  /** Whether a match of `length` has been decided by these played hands, each a row of scores. */
  isMatchOver(length: number, sheet: readonly (readonly number[])[]): boolean;
  summarise(state: T['state'], viewer: Viewer, deal: T['deal']): Summary;
  /** The game's own fields in an answer of `pocket-table check`. */
  report(state: T['state']): Record<string, unknown>;

  /** Reads the deal from a record's fields, and writes it as such. */
  parseDeal(options: T['options'], record: Record<string, unknown>): Checked<T['deal']>;
  writeDeal(deal: T['deal']): Record<string, unknown>;
  /** Reads a move's text, legal or not. The seat is the one to move, unless the text names another. */
  parseMove(state: T['state'], text: string): Checked<{ seat: Seat; move: Move }>;
  writeMove(state: T['state'], seat: Seat, move: Move): string;
}
