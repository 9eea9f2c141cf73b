import { createSubscriber } from 'svelte/reactivity';
import type { Table, TableSnapshot } from '$lib/table/table';

/** A table's newest snapshot, for effects and markup to follow. */
export function watchTable(table: Table): { readonly snapshot: TableSnapshot } {
  const subscribe = createSubscriber((update) => table.subscribe(update));
  return {
    get snapshot() {
      subscribe();
      return table.snapshot;
    },
  };
}
