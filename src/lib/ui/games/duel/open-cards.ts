import type { DuelTypes } from '$lib/games/duel/duel';
import { view } from '$lib/games/duel/view';
import type { Opening } from '$lib/ui/replay/open-cards';
import DuelHands from './OpenHands.svelte';

export const opening: Opening<DuelTypes> = {
  OpenCards: DuelHands,
  view: (state, viewer) => ({
    ...view(state, viewer),
    sides: state.sides.map((_, seat) => view(state, seat).sides[seat]),
    foreign: state.foreign,
  }),
};
