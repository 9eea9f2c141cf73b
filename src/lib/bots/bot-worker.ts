import { wrap } from 'comlink';
import type { Move } from '$lib/games/game';
import type { BotRequest } from './answer';

interface Running {
  worker: Worker;
  ask: (request: BotRequest) => Promise<Move>;
  /** Rejects each request that has no answer yet. */
  waiting: Set<(reason: Error) => void>;
}

/** The bots, off the main thread. The worker starts on first use, and again after it has died or been closed. */
export class BotWorker {
  #running: Running | null = null;

  choose(request: BotRequest): Promise<Move> {
    return new Promise((resolve, reject) => {
      const { ask, waiting } = (this.#running ??= this.#start());
      waiting.add(reject);
      ask(request)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  }

  close(): void {
    this.#stop('The bots were closed.');
  }

  #start(): Running {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const died = (): void => {
      if (this.#running?.worker === worker) this.#stop("The bots' worker failed.");
    };
    worker.addEventListener('error', died);
    worker.addEventListener('messageerror', died);
    return { worker, ask: wrap<Running['ask']>(worker), waiting: new Set() };
  }

  #stop(reason: string): void {
    const running = this.#running;
    this.#running = null;
    running?.worker.terminate();
    running?.waiting.forEach((reject) => reject(new Error(reason)));
  }
}
