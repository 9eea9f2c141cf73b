import { goto } from '$app/navigation';
import { levelAfter, opponentDeck } from '$lib/bots/duel/building/drafter';
import { DRAFT_OPTIONS } from '$lib/games/duel/draft/offers';
import type { Player } from '$lib/records/played-hand';
import { botPlayer } from '$lib/ui/app/players';
import { soloAddress, startSolo } from '$lib/ui/table/solo';
import { changeRun, draftProgress, nextMatchId, settleRun } from './progress';
import { deckOf, isOver, isUnderWay, winsOf, withDuelBegun, type Run } from './run';

export function nextOpponent(run: Run): Player {
  return botPlayer(run.outcomes.length, levelAfter(winsOf(run)));
}

/** Goes to the duel that the player was shown as the next. False if that turns out to be over. */
export async function playNext(shown: Run, replaceState = false): Promise<boolean> {
  const id = nextMatchId(shown);
  await settleRun();
  const { run } = draftProgress();
  if (!run || isOver(run) || nextMatchId(run) !== id) return false;
  if (isUnderWay(run)) await goto(soloAddress(id), { replaceState });
  else {
    const entries = [deckOf(run), opponentDeck(id, winsOf(run))];
    const bots = [nextOpponent(run)];
    await startSolo({ id, game: 'duel', options: DRAFT_OPTIONS, length: 1, bots, entries }, replaceState);
    // Only once the match is stored, or another tab would take it for abandoned.
    await changeRun(run, (stored) => withDuelBegun(stored, run.outcomes.length));
  }
  return true;
}
