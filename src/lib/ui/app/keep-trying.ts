const FIRST_WAIT = 2000;
const LONGEST_WAIT = 120_000;

/** Ends early when the network or the player comes back. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, milliseconds);
    function end(): void {
      clearTimeout(timer);
      removeEventListener('online', end);
      document.removeEventListener('visibilitychange', end);
      resolve();
    }
    addEventListener('online', end);
    document.addEventListener('visibilitychange', end);
  });
}

/** Repeats a download, ever more rarely, until it succeeds. */
export async function keepTrying(download: () => Promise<unknown>): Promise<void> {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      return void (await download());
    } catch {
      await pause(wait * (0.5 + Math.random()));
    }
  }
}
