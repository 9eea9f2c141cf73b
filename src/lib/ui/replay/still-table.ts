import type { Table, TableSnapshot } from '$lib/table/table';

const nothing = (): null => null;

/** A table at which nobody can act. */
export function stillTable(snapshot: () => TableSnapshot, subscribe: Table['subscribe']): Table {
  return {
    get snapshot() {
      return snapshot();
    },
    subscribe,
    play: nothing,
    claim: nothing,
    next: nothing,
    undo: nothing,
    noteAid: nothing,
    stop: nothing,
    bring: nothing,
    standIn: nothing,
    keepWaiting: nothing,
    stopWaiting: nothing,
    voidHand: nothing,
    giveSeat: nothing,
    seatLatecomer: nothing,
    unseatLatecomer: nothing,
    close: nothing,
  };
}
