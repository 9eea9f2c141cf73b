import type { MightyTypes } from '$lib/games/mighty/mighty';
import type { View } from '$lib/games/mighty/view';
import type { LiveTable } from '$lib/ui/table/live-table.svelte';
import type { Controls } from './controls.svelte';

/** What a part of the board is given. */
export interface Shown {
  live: LiveTable<MightyTypes>;
  view: View;
}

/** The same, for a part that the player acts through. */
export interface Controlled extends Shown {
  controls: Controls;
}
