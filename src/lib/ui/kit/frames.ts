const waiting = new Set<() => void>();

function runNextAfterFrame(): void {
  requestAnimationFrame(() =>
    setTimeout(() => {
      const [change] = waiting;
      waiting.delete(change);
      if (waiting.size > 0) runNextAfterFrame();
      change();
    }),
  );
}

/** Makes changes to the screen in turn, with a frame drawn before each. One that is already waiting keeps its place. */
export function inOwnFrame(change: () => void): void {
  if (waiting.size === 0) runNextAfterFrame();
  waiting.add(change);
}
