import type { Seat, Viewer } from '$lib/games/game';
import type { PlayedHand, Player } from '$lib/records/played-hand';
import { makeRecord, type GameRecord } from '$lib/records/record';
import type { Replay } from '$lib/records/replay';
import type { MatchSetup, SheetRow, TableSnapshot } from '$lib/table/table';

/** A game to look through, and what is known around it. */
export interface ReplaySource {
  replay: Replay;
  /** By seat. */
  players: Player[];
  /** The seat of whoever is looking, if they played in it. */
  ownSeat: Seat | null;
  /** The seat to look from at first. */
  seat: Seat;
  /** The match's earlier hands. */
  sheet: SheetRow[];
  length: number | null;
  time: number;
  /** Where the history has it, if it does. */
  hand?: Pick<PlayedHand, 'matchId' | 'number'>;
}

/** Every position of a game, as a table would have shown it. A step is a number of moves made; one more shows the result. */
export class Recording {
  readonly record: GameRecord;
  readonly lastStep: number;
  readonly #states: unknown[] = [];

  constructor(readonly source: ReplaySource) {
    const { game, options, deal, moves } = source.replay;
    const state = game.start(options, deal);
    const texts = moves.map(({ seat, move }) => {
      const text = game.writeMove(state, seat, move);
      this.#states.push(game.copy(state));
      game.apply(state, seat, move);
      return text;
    });
    this.#states.push(state);
    this.record = makeRecord(game, options, deal, texts);
    this.lastStep = moves.length + (game.outcome(state)?.played ? 1 : 0);
  }

  get moves(): number {
    return this.record.moves.length;
  }

  stateAt(step: number): unknown {
    return this.#states[Math.min(step, this.moves)];
  }

  recordUpTo(step: number): GameRecord {
    return { ...this.record, moves: this.record.moves.slice(0, step) };
  }

  /** What the viewer sees happen on the way to this step from the one before. */
  eventsInto(step: number, viewer: Seat): unknown[] {
    const { game, moves } = this.source.replay;
    const made = moves[step - 1];
    return made ? game.events(this.#states[step - 1], made.seat, made.move, viewer) : [];
  }

  snapshotAt(step: number, viewer: Viewer): TableSnapshot {
    const { replay, players, ownSeat, sheet, length } = this.source;
    const { game, options } = replay;
    const state = this.stateAt(step);
    const outcome = step > this.moves ? game.outcome(state) : null;
    // With a device each, the board offers nothing that belongs to a game against bots, such as undo.
    const members = players.map((player, seat) => ({ ...player, device: `seat-${seat}` }));
    const row = outcome && Object.fromEntries(members.map(({ id }, seat) => [id, outcome.scores[seat]]));
    const setup: MatchSetup = {
      id: 'replay',
      game: game.id,
      options,
      length,
      turnSeconds: null,
      members,
      firstDealer: 0,
    };
    return {
      matchId: setup.id,
      game: game.id,
      options,
      length,
      deal: 0,
      members,
      joining: [],
      setup,
      seats: members.map((member) => ({ member, connection: 'good', standIn: false })),
      sheet: row ? [...sheet, row] : sheet,
      ownSeats: viewer !== null && viewer === ownSeat ? [viewer] : [],
      viewer,
      view: { ...game.view(state, viewer), legal: [] },
      events: [],
      pending: [],
      refusal: null,
      state: outcome ? 'over' : 'playing',
      trouble: null,
      host: null,
      hosting: false,
      deadline: null,
      result: outcome && { ...outcome, record: this.record, fairness: 'unchecked' },
      ended: null,
      sequel: null,
      canUndo: false,
      secondsToWait: null,
      indispensable: false,
    };
  }
}
