// What only a table among friends shows.
export { default as ConnectionTag } from '../table/ConnectionTag.svelte';
export { default as Countdown } from '../table/Countdown.svelte';
