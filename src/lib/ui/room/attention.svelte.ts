/** Keeps the screen on while the calling component is mounted, where the browser can: not on plain HTTP. */
export function keepAwake(): void {
  $effect(() => {
    let lock: WakeLockSentinel | undefined;
    let isAsking = false;
    let isWanted = true;
    async function request(): Promise<void> {
      if (document.hidden || isAsking || lock?.released === false) return;
      isAsking = true;
      lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      isAsking = false;
      if (!isWanted) await lock?.release();
    }
    void request();
    // The browser takes the lock away whenever the page is hidden, and Safari grants one only after a tap.
    const occasions = ['visibilitychange', 'pointerup', 'click', 'keydown'];
    for (const occasion of occasions) document.addEventListener(occasion, request, true);
    return () => {
      isWanted = false;
      for (const occasion of occasions) document.removeEventListener(occasion, request, true);
      void lock?.release();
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
