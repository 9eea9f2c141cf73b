interface Task {
  at: number;
  order: number;
  action: (() => void) | null;
}

const isBefore = (one: Task, other: Task) => (one.at - other.at || one.order - other.order) < 0;

/** Virtual time. Between any two tasks every promise settles, so a run depends on its seed alone. */
export class Scheduler {
  now = 0;
  private readonly heap: Task[] = [];
  private count = 0;

  after(milliseconds: number, action: () => void) {
    const { heap } = this;
    const task: Task = { at: this.now + Math.max(0, milliseconds), order: this.count++, action };
    let place = heap.length;
    for (; place > 0 && isBefore(task, heap[(place - 1) >> 1]); place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = task;
    return () => void (task.action = null);
  }

  every(milliseconds: number, action: () => void) {
    this.after(milliseconds, () => {
      this.every(milliseconds, action);
      action();
    });
  }

  /** Runs until `isDone`, which is asked after every task. False if the time ran out first. */
  async run(milliseconds: number, isDone: () => boolean) {
    const end = this.now + milliseconds;
    while (!isDone()) {
      if (this.heap.length === 0 || this.heap[0].at > end) {
        this.now = end;
        return false;
      }
      const { at, action } = this.takeFirst();
      if (!action) continue;
      this.now = at;
      action();
      // From inside a promise's callback, the next tick comes only when no other is left to run.
      await new Promise((resolve) => process.nextTick(resolve));
    }
    return true;
  }

  private takeFirst() {
    const { heap } = this;
    const [first] = heap;
    const last = heap.pop()!;
    if (last === first) return first;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return first;
  }
}
