import type { Cue } from '$lib/ui/app/feedback';

// These follow the motion tokens in kit/base.css.
export const PLAY_MS = 220;
export const DEAL_MS = 600;
export const TRICK_MS = PLAY_MS + 700 + 320;

/** One thing that has happened: how long it takes to see, and how it sounds. */
export interface Step {
  hold: number;
  cue?: Cue;
  words?: string;
}
