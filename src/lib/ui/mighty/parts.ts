import { OnDemand } from '../kit/on-demand.svelte';

export const declarerParts = new OnDemand(() => import('./declarer-parts'));
export const resultPart = new OnDemand(() => import('./Result.svelte'));
