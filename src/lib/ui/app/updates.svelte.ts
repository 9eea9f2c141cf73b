import type { Workbox } from 'workbox-window';
import { dev } from '$app/environment';
import { keepTrying } from './keep-trying';

const SCRIPT = './service-worker.js';

/** Rejects if any of the app's files cannot be fetched. The next try goes on from those that could. */
async function install(): Promise<void> {
  const worker = (await navigator.serviceWorker.register(SCRIPT)).installing;
  if (!worker) return;
  await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  if (worker.state === 'redundant') throw new Error('The service worker could not be installed.');
}

/** The service worker, and the newer release that may be waiting behind it. Only home offers that one. */
class Updates {
  ready = $state(false);
  offlineReady = $state(false);
  #workbox: Workbox | undefined;
  #accepted = false;
  #alreadyActive = false;

  async start(): Promise<void> {
    if (dev || !('serviceWorker' in navigator)) return;
    const { controller } = navigator.serviceWorker;
    controller?.postMessage({ type: 'PAGE_STARTED' });
    // A first visit has nothing to update, so the code that watches can wait, and come from the cache.
    if (!controller) void keepTrying(install);
    await navigator.serviceWorker.ready;
    this.offlineReady = true;

    const { Workbox } = await import('workbox-window');
    const workbox = (this.#workbox = new Workbox(SCRIPT));
    let wasControlled = navigator.serviceWorker.controller !== null;
    workbox.addEventListener('waiting', () => (this.ready = true));
    workbox.addEventListener('controlling', () => {
      if (this.#accepted) return location.reload();
      // Another tab took the update. This one may be in mid-game, so it reloads only when asked.
      if (wasControlled) this.ready = this.#alreadyActive = true;
      wasControlled = true;
    });
    await workbox.register();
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
