import type { Move } from '$lib/games/game';
import { layoutOf } from '$lib/games/mighty/layout';
import { FRIEND_LAST, argumentOf, numberOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { NameOf } from '$lib/ui/coach/coach';
import { coach } from '../coach/coach';
import { roleOf } from '../board/sides';
import { bidLabel, cardText } from '../words';
import { LEARNER } from '$lib/ui/learn/lesson';
import type { Teaching } from '$lib/ui/learn/teaching';
import { nextTap } from './next-tap';

function advice(view: View, moves: readonly Move[], nameOf: NameOf): string {
  const [first] = moves;
  if (view.phase === 'discard') {
    const cards = moves.slice(0, -1).map((move) => cardText(argumentOf(move)));
    return m.learn_try_discards({ cards: cards.join(' '), bid: bidLabel(moves[cards.length]) });
  }
  const move = coach.choiceName(view, [first], nameOf);
  if (view.legal.length === 1) return m.learn_only_move({ move });
  return m.learn_try({ move, reason: coach.reason(view, first) ?? '' });
}

function commentary(view: View, nameOf: NameOf): string {
  if (view.phase === 'over') return m.learn_hand_over();
  if (view.phase === 'thrownIn' || view.phase === 'runPoll') return m.learn_now_redeal();
  if (view.seat !== null && view.out.includes(view.seat)) return m.learn_now_out();
  if (view.phase === 'draft') return m.learn_now_draft();
  if (view.declarer === null) return m.learn_now_auction();
  const name = nameOf(view.declarer);
  const role = roleOf(view, view.seat ?? LEARNER);
  if (view.phase === 'kill') return role === 'declarer' ? m.learn_now_own_kill() : m.learn_now_kill({ name });
  if (view.contract === null || view.phase === 'friend')
    return role === 'declarer' ? m.learn_now_own_exchange() : m.learn_now_exchange({ name });
  const { points } = layoutOf(view.options);
  const target = Math.min(numberOf(view.contract), points);
  if (role === 'declarer') return m.learn_now_declarer({ target });
  if (role === 'friend') return m.learn_now_friend({ name, target });
  return role === 'defender'
    ? m.learn_now_defender({ name, target: points + 1 - target })
    : (view.friendCall === FRIEND_LAST ? m.learn_now_last_trick : m.learn_now_first_trick)({ name });
}

export const teaching: Teaching<View> = {
  nextTap,
  isMidTap: ({ phase, discardCount }) => phase === 'contract' || (phase === 'discard' && discardCount > 0),
  advice,
  commentary,
};
