import type { Seat } from '$lib/games/game';
import { PASS } from '$lib/games/mighty/moves';
import { m } from '$lib/paraglide/messages';
import type { Shown } from '../parts';

/** One line on what is happening, and whether it asks something of the player. */
export interface PromptLine {
  text: string;
  urgent: boolean;
}

export const asking = (text: string): PromptLine => ({ text, urgent: true });
export const telling = (text: string): PromptLine => ({ text, urgent: false });

/** For a turn that the player is not being asked to take. */
export function waitingFor({ live, view }: Shown, seat: Seat, line: (inputs: { name: string }) => string): PromptLine {
  if (seat !== view.seat || (live.isReplay && !live.isOwn(seat))) return telling(line({ name: live.nameOf(seat) }));
  return telling(live.autoplay ? m.prompt_autoplay() : '');
}

export function promptInAuction(shown: Shown): PromptLine {
  const { live, view } = shown;
  if (view.phase === 'draft' || view.declarer !== null) return telling('');
  if (view.phase === 'thrownIn') return telling(m.prompt_thrown_in());
  if (view.toMove === null) return telling(m.prompt_looking());
  if (!live.myTurn) return waitingFor(shown, view.toMove, m.prompt_bidding);
  if (view.phase === 'throwIn') return asking(m.prompt_throw_in());
  if (view.phase === 'runPoll') return asking(m.prompt_run());
  return asking(view.legal.includes(PASS) ? m.prompt_bid() : m.prompt_open());
}
