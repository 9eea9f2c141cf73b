import type { ClientInit } from '@sveltejs/kit';
import { guardAgainstDoubleTaps } from '$lib/ui/kit/double-taps';

export const init: ClientInit = guardAgainstDoubleTaps;
