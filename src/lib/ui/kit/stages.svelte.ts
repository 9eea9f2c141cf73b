const FRAME_MS = 20;

/** Counts up, about once a frame. A screen drawn a part at a time never holds a slow phone up for long. */
export class Stages {
  reached = $state(0);

  constructor(last: number) {
    $effect(() => {
      if (this.reached >= last) return undefined;
      const timer = setTimeout(() => this.reached++, FRAME_MS);
      return () => clearTimeout(timer);
    });
  }
}
