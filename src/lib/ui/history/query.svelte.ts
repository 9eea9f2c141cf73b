/** Something read from the store for a component. It keeps the last answer in sight while it reads again. */
export class Query<Value> {
  /** Undefined until the first answer. */
  value: Value | undefined = $state.raw();
  failed = $state(false);

  /** `read` runs again when any state changes that it has used before its first `await`. */
  constructor(read: () => Promise<Value>) {
    $effect(() => {
      let isCurrent = true;
      read().then(
        (value) => {
          if (!isCurrent) return;
          this.value = value;
          this.failed = false;
        },
        () => isCurrent && (this.failed = true),
      );
      return () => (isCurrent = false);
    });
  }
}
