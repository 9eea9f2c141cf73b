import type { MightyTypes } from '$lib/games/mighty/mighty';
import type { OpenCards } from '$lib/ui/replay/open-cards';
import MightyHands from './OpenHands.svelte';

export const openCards: OpenCards<MightyTypes> = { Hands: MightyHands };
