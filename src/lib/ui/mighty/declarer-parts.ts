// What only a declarer sees.
export { default as DeclarerCentre } from './DeclarerCentre.svelte';
export { default as ExchangePanel } from './ExchangePanel.svelte';
export { default as FriendPanel } from './FriendPanel.svelte';
