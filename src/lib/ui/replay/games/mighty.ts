import type { MightyTypes } from '$lib/games/mighty/mighty';
import type { Opening } from '../openings';
import MightyHands from './MightyHands.svelte';

export const opening: Opening<MightyTypes> = { OpenCards: MightyHands };
