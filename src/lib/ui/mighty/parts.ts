import { OnDemand } from '../kit/on-demand.svelte';

export const declarerParts = new OnDemand(() => import('./declarer-parts'));
export const resultPart = new OnDemand(() => import('./Result.svelte'));
export const friendsParts = new OnDemand(() => import('./friends-parts'));
export const sheetPart = new OnDemand(() => import('../table/MatchSheet.svelte'));
