import type { Component } from 'svelte';

export interface PrimerPage {
  title: string;
  text: string;
  /** Shows what the text says, so a screen reader skips it. */
  picture: { Drawing: Component<{ scene: string }>; scene: string };
}

/** A game in about a minute's reading, for someone who is about to play it by these options. */
export type Primer<Options = unknown> = (options: Options) => PrimerPage[];
