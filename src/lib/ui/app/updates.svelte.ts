import type { Workbox } from 'workbox-window';
import { dev } from '$app/environment';

/** The service worker, and the newer release that may be waiting behind it. Only home offers that one. */
class Updates {
  ready = $state(false);
  offlineReady = $state(false);
  #workbox: Workbox | undefined;
  #accepted = false;
  #alreadyActive = false;

  async start(): Promise<void> {
    if (dev || !('serviceWorker' in navigator)) return;
    const { Workbox } = await import('workbox-window');
    const workbox = (this.#workbox = new Workbox('./service-worker.js'));
    let wasControlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', () => (this.ready = true));
    workbox.addEventListener('controlling', () => {
      if (this.#accepted) return location.reload();
      // Another tab took the update. This one may be in mid-game, so it reloads only when asked.
      if (wasControlled) this.ready = this.#alreadyActive = true;
      wasControlled = true;
    });
    await workbox.register();
    void navigator.serviceWorker.ready.then(() => (this.offlineReady = true));
    // An installed app on iOS is hardly ever reloaded.
    document.addEventListener('visibilitychange', () => {
      if (document.visibilityState === 'visible') workbox.update().catch(() => {});
    });
  }

  accept(): void {
    this.#accepted = true;
    if (this.#alreadyActive) location.reload();
    else this.#workbox?.messageSkipWaiting();
  }
}

export const updates = new Updates();
