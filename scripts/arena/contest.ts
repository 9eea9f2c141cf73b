import type { Estimate } from './estimate';

export interface Row extends Estimate {
  label: string;
  /** A score a hand, or a share from 0 to 1. */
  unit: 'score' | 'share';
}

/** How one game's bots are measured. */
export interface Contest<Options = unknown> {
  /** As many as end in well under a minute. */
  usualDeals: number;
  measure(options: Options, deals: number, seed: number): Row[];
}
