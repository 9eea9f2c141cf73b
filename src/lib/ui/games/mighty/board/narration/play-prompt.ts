import { countPoints } from '$lib/games/mighty/cards';
import { winningLine } from '$lib/games/mighty/claim';
import { layoutOf } from '$lib/games/mighty/layout';
import { cardPlayed, suitLed } from '$lib/games/mighty/moves';
import { trumpSymbol } from '$lib/games/mighty/notation';
import type { Phase } from '$lib/games/mighty/state';
import { isFinished } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { waysToPlay } from '../controls.svelte';
import type { Controlled, Shown } from '../parts';
import { asking, telling, waitingFor, type PromptLine } from './prompt';
import { finishedTricks, openTrick } from '../trick-facts';
import { cardTextIn } from '../../words';

const OTHERS_TURN: Partial<Record<Phase, (inputs: { name: string }) => string>> = {
  draft: m.prompt_drafting,
  kill: m.prompt_killing,
  discard: m.prompt_exchanging,
  contract: m.prompt_exchanging,
  friend: m.prompt_calling,
  tricks: m.prompt_playing,
};

function lastTrickLine({ live, view }: Shown): string {
  const trick = finishedTricks(view).at(-1);
  if (!trick) return '';
  const isCounted = view.points !== null && !layoutOf(view.options).drafts;
  const count = isCounted ? countPoints(trick.plays.map(cardPlayed)) : 0;
  if (live.isOwn(trick.winner)) return count > 0 ? m.you_won_points({ count }) : m.you_won_trick();
  const name = live.nameOf(trick.winner);
  return count > 0 ? m.won_points({ name, count }) : m.won_trick({ name });
}

function ownTurnLine({ live, view, controls }: Controlled): string {
  switch (view.phase) {
    case 'draft':
      return m.prompt_draft();
    case 'kill':
      return m.prompt_kill();
    case 'discard': {
      const count = layoutOf(view.options).kitty - view.discardCount;
      return controls.discardsIn(view).length < count ? m.prompt_discard({ count }) : m.prompt_contract();
    }
    case 'contract':
      return m.prompt_contract();
    case 'friend':
      return m.prompt_friend();
  }
  if (controls.lifted !== null && waysToPlay(view, controls.lifted).length > 0)
    return m.prompt_tap_again({ card: cardTextIn(view, controls.lifted) });
  const trick = openTrick(view);
  if (!live.tutor && winningLine(view)) return trick ? m.prompt_follow_or_claim() : m.prompt_lead_or_claim();
  return trick ? m.prompt_follow({ suit: trumpSymbol(suitLed(trick.plays[0])) }) : m.prompt_lead();
}

/** Null in the auction. */
export function promptInPlay(board: Controlled, peeking: boolean): PromptLine | null {
  const { live, view, controls } = board;
  if (live.snapshot.claim) return telling('');
  const showsLastTrick =
    peeking ||
    ((live.holding || live.tutor?.isTalking) && controls.lifted === null && isFinished(view, view.tricks.at(-1)));
  if (showsLastTrick || view.phase === 'over') return telling(lastTrickLine(board));
  const othersTurn = OTHERS_TURN[view.phase];
  if (!othersTurn || view.toMove === null) return null;
  return live.myTurn ? asking(ownTurnLine(board)) : waitingFor(board, view.toMove, othersTurn);
}
