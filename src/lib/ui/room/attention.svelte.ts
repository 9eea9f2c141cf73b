/** Keeps the screen on while the calling component is mounted, where the browser can: not on plain HTTP. */
export function keepAwake(): void {
  $effect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  });
}

/** While the tab is hidden, puts in its title whatever is waiting for the player. */
export function callFromTitle(call: () => string | null): void {
  let hidden = $state(document.hidden);
  $effect(() => {
    const follow = (): void => void (hidden = document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  });
  $effect(() => {
    const text = hidden ? call() : null;
    if (text === null) return undefined;
    const usual = document.title;
    document.title = `● ${text} · ${usual}`;
    return () => void (document.title = usual);
  });
}
