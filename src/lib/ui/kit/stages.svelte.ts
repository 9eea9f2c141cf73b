/** Runs the action once a frame has been drawn, in a task of its own. Gives a way to cancel it. */
function afterFrame(action: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(action)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Counts up, once a frame. A screen drawn a part at a time never holds a slow phone up for long. */
export class Stages {
  reached = $state(0);

  constructor(last: number) {
    $effect(() => (this.reached < last ? afterFrame(() => this.reached++) : undefined));
  }
}

/** Follows a value some frames late, for the same reason, when one move changes several parts of a screen. */
export class Lag<Value> {
  current: Value;

  constructor(read: () => Value, frames: number) {
    this.current = $state.raw(read());
    const latest = $derived.by(read);
    $effect(() => {
      const value = latest;
      let cancel: () => void;
      const wait = (left: number): void => {
        cancel = afterFrame(() => (left > 1 ? wait(left - 1) : (this.current = value)));
      };
      wait(frames);
      return () => cancel();
    });
  }
}
