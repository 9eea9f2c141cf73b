import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

export const rest = new OnDemand(() => import('./later'));
