import type { DuelView } from '$lib/games/duel/view';
import { m } from '$lib/paraglide/messages';
import { coach } from '../coach';
import type { Teaching } from '$lib/ui/learn/teaching';
import { nextTap } from './next-tap';

export const teaching: Teaching<DuelView> = {
  nextTap,
  isMidTap: () => false,
  advice: (view, [move], nameOf) =>
    m.learn_try({ move: coach.choiceName(view, [move], nameOf), reason: coach.reason(view, move) ?? '' }),
  commentary: (view, nameOf) =>
    view.result
      ? m.learn_duel_over()
      : view.active === view.seat
        ? m.learn_now_own_turn()
        : m.learn_now_their_turn({ name: nameOf(view.active) }),
};
