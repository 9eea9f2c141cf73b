import { layoutOf } from '$lib/games/mighty/layout';
import { numberOf } from '$lib/games/mighty/moves';
import { isMade } from '$lib/games/mighty/scoring';
import type { View } from '$lib/games/mighty/view';
import { isAttacker, pointsBySide, roleOf } from './sides';

/** How a finished hand went for the viewer. A side that makes its contract has won, also where that pays nothing. */
export function verdictOf(view: View): 'won' | 'lost' | 'out' | 'watched' {
  if (view.seat === null) return 'watched';
  const role = roleOf(view, view.seat);
  if (role === 'out') return 'out';
  const finish = { contract: numberOf(view.contract ?? 0), points: pointsBySide(view).attack };
  return isMade(layoutOf(view.options), finish) === isAttacker(role) ? 'won' : 'lost';
}
