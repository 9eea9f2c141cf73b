/** A part of the app that is fetched when first needed. Once loaded, it is drawn with no wait. */
export class OnDemand<Module> {
  failed = $state(false);
  #module: Module | null = $state.raw(null);
  #started = false;
  readonly #import: () => Promise<Module>;

  constructor(load: () => Promise<Module>) {
    this.#import = load;
  }

  /** Null until it has loaded. Asking for it starts the loading. */
  get module(): Module | null {
    this.load();
    return this.#module;
  }

  /** The same, without asking for it. */
  get ifLoaded(): Module | null {
    return this.#module;
  }

  load(): void {
    if (this.#started) return;
    this.#started = true;
    this.#import().then(
      (module) => (this.#module = module),
      () => (this.failed = true),
    );
  }
}
