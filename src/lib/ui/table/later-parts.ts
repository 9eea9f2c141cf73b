// What a table needs only after its first card.
import './problems';

export { default as EndedEarly } from './EndedEarly.svelte';
export { default as NoView } from './NoView.svelte';
export { default as ResultActions } from './ResultActions.svelte';
export { default as TableMenu } from './TableMenu.svelte';
export { default as TroubleNotice } from './TroubleNotice.svelte';
export { default as HintSheet } from '../coach/HintSheet.svelte';
export { default as ResultReview } from '../coach/ResultReview.svelte';
