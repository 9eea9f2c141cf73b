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

/** How an expert is measured under one set of options. A deal takes long, so what it gives is plain numbers to keep. */
export interface Rivalry {
  playDeal(seed: number): number[];
  rowsOf(deals: number[][]): Row[];
}
