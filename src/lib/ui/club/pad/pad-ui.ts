import type { Component } from 'svelte';
import type { Seat } from '$lib/games/game';
import type { HandOutcome } from '$lib/records/outcome';

export interface HandFormProps {
  /** Checked, for this many seats. */
  options: unknown;
  /** By seat. */
  people: { name: string; avatar: string }[];
  sitters: Seat[];
  /** Of a hand that is being corrected. */
  played?: unknown;
  /** Takes a record's `rules` and `played`. */
  onsave: (record: { rules: unknown; played: unknown }) => void;
}

/** How the deal goes round. */
export interface Rounds {
  /** Who deals after this hand, and who has earned a rest. */
  after(options: unknown, dealer: Seat, outcome: HandOutcome): { dealer: Seat; resting: Seat };
  sitters(options: unknown, dealer: Seat, resting: Seat): Seat[];
}

/** What a score pad needs of a game. */
export interface PadUi extends Rounds {
  /** By the names that the game's scorer gives them. */
  roles: Record<string, () => string>;
  HandForm: Component<HandFormProps>;
  scaleOf(options: unknown): string;
  /** In a few characters, for the margin of a score sheet. */
  label(outcome: HandOutcome): string;
  describe(outcome: HandOutcome, names: readonly string[]): string;
}
