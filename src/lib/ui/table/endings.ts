// What a table shows when play has stopped. The first card does not wait for these.
export { default as EndedEarly } from './EndedEarly.svelte';
export { default as NoView } from './NoView.svelte';
export { default as ResultActions } from './ResultActions.svelte';
