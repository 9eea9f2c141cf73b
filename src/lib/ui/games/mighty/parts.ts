import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

export const declarerParts = new OnDemand(() => import('./declarer-parts'));
export const resultPart = new OnDemand(() => import('./board/result/Result.svelte'));
export const friendsParts = new OnDemand(() => import('./friends-parts'));
export const sheetPart = new OnDemand(() => import('$lib/ui/table/MatchSheet.svelte'));
