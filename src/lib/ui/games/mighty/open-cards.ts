import type { MightyTypes } from '$lib/games/mighty/mighty';
import type { Opening } from '$lib/ui/replay/open-cards';
import MightyHands from './OpenHands.svelte';

export const opening: Opening<MightyTypes> = { OpenCards: MightyHands };
