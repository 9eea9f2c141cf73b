import type { DuelTypes } from '$lib/games/duel/duel';
import { view } from '$lib/games/duel/view';
import type { OpenCards } from '$lib/ui/replay/open-cards';
import DuelHands from './OpenHands.svelte';

export const openCards: OpenCards<DuelTypes> = {
  Hands: DuelHands,
  view: (state, viewer) => ({
    ...view(state, viewer),
    sides: state.sides.map((_, seat) => view(state, seat).sides[seat]),
    foreign: state.foreign,
  }),
};
