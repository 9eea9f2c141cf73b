// What only a declarer sees.
export { default as DeclarerCentre } from './board/DeclarerCentre.svelte';
export { default as ExchangePanel } from './board/panels/ExchangePanel.svelte';
export { default as FriendPanel } from './board/panels/FriendPanel.svelte';
