import type { Entry } from '$lib/records/entry';
import { keyOf } from '$lib/storage/history';
import type { Filed } from '$lib/storage/ledger';
import { profile } from '../app/profile.svelte';
import { alreadyReported } from '../app/store.svelte';
import { library } from './library.svelte';

/** The last deletion, which can be undone until the next one, or until History is left. */
class Removal {
  removed: Filed[] = $state.raw([]);

  async remove(entries: readonly Entry[]): Promise<void> {
    this.removed = (await library.history.remove(entries.map(keyOf)).catch(alreadyReported)) ?? [];
    library.changed();
  }

  async undo(): Promise<void> {
    await library.history.restore(this.removed).then(() => this.forget(), alreadyReported);
    library.changed();
  }

  forget(): void {
    this.removed = [];
  }
}

export const removal = new Removal();
profile.onSwitch(() => removal.forget());
