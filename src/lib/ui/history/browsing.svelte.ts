import { profile } from '../app/profile.svelte';
import { NO_FILTER } from './filter';

export const PAGE = 30;

/** Outlives the page, so that coming back from a replay finds the list as it was. */
export const browsing = $state({ filter: { ...NO_FILTER } });

/** The entry whose replay was opened from the list, and how far the list had been read, under which filter. */
export const place: { opened: string | null; lists: string; length: number } = {
  opened: null,
  lists: '',
  length: PAGE,
};

profile.onSwitch(() => {
  browsing.filter = { ...NO_FILTER };
  place.opened = null;
});
