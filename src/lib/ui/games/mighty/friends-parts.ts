// What only a table among friends shows.
export { default as ConnectionTag } from '$lib/ui/table/ConnectionTag.svelte';
export { default as Countdown } from '$lib/ui/table/Countdown.svelte';
