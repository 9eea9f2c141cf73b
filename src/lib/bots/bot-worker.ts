import { wrap } from 'comlink';
import type { Move } from '$lib/games/game';
import type { AssessRequest, BotRequest, BotService, Coaching } from './answer';
import { isQuick } from './bot';
import type { BotChoice } from './request';
import type { MoveValue } from './search/verdict';
import { chooseTogether, teamSize } from './team';

/** The quick levels' worker. The expert's are numbered from 1. */
const QUICK = 0;

interface Running {
  workers: Worker[];
  services: BotService[];
  /** Rejects each request that has no answer yet. */
  waiting: Set<(reason: Error) => void>;
}

/**
 * The bots, off the main thread. A worker starts on first use, and again after one has died or they were closed.
 * The quick levels share one, and the expert has its own.
 */
export class BotWorker {
  #running: Running | null = null;

  choose(request: BotRequest): Promise<Move> {
    return this.#ask(async (workerAt) =>
      isQuick(request.level) ? workerAt(QUICK).answer(request) : chooseTogether(request, workerAt),
    );
  }

  /** Fetches all that this bot needs, so that it can play with no network. */
  async load({ game, level }: BotChoice): Promise<void> {
    const indexes = isQuick(level) ? [QUICK] : Array.from({ length: teamSize() }, (_, index) => 1 + index);
    try {
      await this.#ask(async (workerAt) => Promise.all(indexes.map((index) => workerAt(index).load({ game, level }))));
    } catch (error) {
      // A worker remembers an import that failed, so only a new one can try again.
      this.close();
      throw error;
    }
  }

  /** What each legal move is worth, with the expert's own choice first. `close` cancels it. */
  assess(request: AssessRequest): Promise<MoveValue[]> {
    return this.#ask((workerAt) => workerAt(1).assess(request));
  }

  /** Asks the expert something as a coach. `close` cancels it. */
  consult<Answer>(question: (coach: Coaching) => Promise<Answer>): Promise<Answer> {
    return this.#ask((workerAt) => question(workerAt(1)));
  }

  close(): void {
    this.#stop('The bots were closed.');
  }

  #ask<Answer>(question: (workerAt: (index: number) => BotService) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const running = (this.#running ??= { workers: [], services: [], waiting: new Set() });
      running.waiting.add(reject);
      question((index) => (running.services[index] ??= this.#start(running, index)))
        .then(resolve, reject)
        .finally(() => running.waiting.delete(reject));
    });
  }

  #start(running: Running, index: number): BotService {
    const worker =
      index === QUICK
        ? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
        : new Worker(new URL('./expert-worker.ts', import.meta.url), { type: 'module' });
    const died = (): void => {
      if (this.#running === running) this.#stop("The bots' worker failed.");
    };
    worker.addEventListener('error', died);
    worker.addEventListener('messageerror', died);
    running.workers.push(worker);
    return wrap<BotService>(worker);
  }

  #stop(reason: string): void {
    const running = this.#running;
    this.#running = null;
    running?.workers.forEach((worker) => worker.terminate());
    running?.waiting.forEach((reject) => reject(new Error(reason)));
  }
}
