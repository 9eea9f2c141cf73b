import * as v from 'valibot';
import type { Seat } from '$lib/games/game';
import { recordSchema, type GameRecord } from './record';

/** Someone in a match. Scores follow the id, whichever seat it sits in. */
export interface Player {
  id: string;
  name: string;
  avatar: string;
  /** A bot's level, or null for a person. */
  bot: string | null;
}

/** Begins the id of someone who played on this device and has no profile on it. */
export const GUEST = 'guest/';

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
  /** The code of the room that it was played in. */
  room?: string;
  /** Whether it was taken up from a replay, with the cards already seen. */
  takenUp?: boolean;
}

export const playedHandSchema: v.GenericSchema<PlayedHand> = v.object({
  matchId: v.string(),
  number: v.number(),
  matchLength: v.nullable(v.number()),
  endsMatch: v.boolean(),
  finishedAt: v.number(),
  record: recordSchema,
  players: v.array(v.object({ id: v.string(), name: v.string(), avatar: v.string(), bot: v.nullable(v.string()) })),
  scores: v.array(v.number()),
  ownSeats: v.array(v.number()),
  aids: v.array(v.picklist(['undo', 'hint', 'autoplay'])),
});
