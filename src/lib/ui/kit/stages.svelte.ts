import { untrack } from 'svelte';
import { inOwnFrame } from './frames';

/** Counts up, a frame at a time. A screen drawn in parts never holds a slow phone up for long. */
export class Stages {
  reached = $state(0);

  constructor(last: number) {
    const advance = (): void => void this.reached++;
    $effect(() => {
      if (this.reached < last) inOwnFrame(advance);
    });
  }
}

/**
 * Follows a value a little late, for the same reason, when one move changes several parts of a screen. Values with
 * the same key count as no change.
 */
export class Lag<Value> {
  current: Value;

  constructor(read: () => Value, keyOf: (value: Value) => unknown = (value) => value) {
    // Derived, or a fresh object from each reading would be chased for ever.
    const value = $derived.by(read);
    let latest = untrack(() => value);
    this.current = $state.raw(latest);
    const catchUp = (): void => void (this.current = latest);
    $effect(() => {
      latest = value;
      if (keyOf(latest) !== keyOf(this.current)) inOwnFrame(catchUp);
    });
  }
}
