import type { Seat } from '$lib/games/game';
import type { GameRecord } from './record';

/** Someone in a match. Scores follow the id, whichever seat it sits in. */
export interface Player {
  id: string;
  name: string;
  avatar: string;
  /** A bot's level, or null for a person. */
  bot: string | null;
}

/** Help that sets a hand apart in the statistics. */
export type Aid = 'undo' | 'hint' | 'autoplay';

/** A finished hand or duel, as one device saw it. */
export interface PlayedHand {
  matchId: string;
  /** Among the match's played hands, from 1. */
  number: number;
  /** The match's length, or null if it runs until ended. */
  matchLength: number | null;
  /** Whether this hand decided the match. */
  endsMatch: boolean;
  /** Milliseconds since 1970. */
  finishedAt: number;
  record: GameRecord;
  /** By seat. */
  players: Player[];
  scores: number[];
  /** The seats that this device played. */
  ownSeats: Seat[];
  aids: Aid[];
}
