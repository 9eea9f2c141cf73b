import type { Seat } from './game';

/** A record with the seat that is to play it. */
export interface SetDeal {
  version: number;
  game: string;
  rules: unknown;
  moves: string[];
  seat: Seat;
  [dealField: string]: unknown;
}
