import { dayOf } from '$lib/analysis/days';
import type { OwnShelf } from '$lib/storage/shelf';
import { profile } from '../app/profile.svelte';
import { followShelf, shelves } from '../app/store.svelte';

const CLOCK_CHECK_MS = 20_000;

let changes = $state(0);
let day = $state(dayOf(Date.now()));

/** The profile's `practice` shelf. An effect that calls this runs again when it changes, or another profile takes over. */
export function practiceShelf(): OwnShelf {
  void [changes, profile.id];
  return shelves.practice;
}

export function practiceChanged(): void {
  changes++;
}

/** An effect that calls this runs again after midnight. */
export function today(): string {
  void day;
  return dayOf(Date.now());
}

followShelf('practice', practiceChanged);
setInterval(() => (day = dayOf(Date.now())), CLOCK_CHECK_MS);
