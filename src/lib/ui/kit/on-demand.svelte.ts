/** A part of the app that the first card does not need. Once loaded, it is drawn with no wait. */
export class OnDemand<Module> {
  failed = $state(false);
  #module: Module | null = $state.raw(null);
  #started = false;
  readonly #load: () => Promise<Module>;

  constructor(load: () => Promise<Module>) {
    this.#load = load;
  }

  /** Null until it has loaded. Asking for it starts the loading. */
  get module(): Module | null {
    this.#start();
    return this.#module;
  }

  /** In a task of its own, since whatever made it due is still being drawn. */
  preload(): void {
    if (!this.#started) setTimeout(() => this.#start());
  }

  #start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#load().then(
      (module) => (this.#module = module),
      () => (this.failed = true),
    );
  }
}
