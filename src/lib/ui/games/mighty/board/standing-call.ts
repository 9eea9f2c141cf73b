import type { Move, Seat } from '$lib/games/game';
import { PASS } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';

/** A seat's last word before the exchange. Where passes are not final, a later bid has wiped a pass out. */
export function standingCall({ calls, options }: View, seat: Seat): Move | undefined {
  const index = calls.findLastIndex((call) => call.seat === seat);
  const move = calls[index]?.move;
  const hasLapsed = !options.passIsFinal && move === PASS && calls.slice(index).some((call) => call.move !== PASS);
  return hasLapsed ? undefined : move;
}
