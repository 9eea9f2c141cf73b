import { KITTY_SIZE, SEATS, countPoints } from '$lib/games/mighty/cards';
import type { MightyTypes } from '$lib/games/mighty/mighty';
import { PASS, cardPlayed, suitLed } from '$lib/games/mighty/moves';
import { trumpSymbol } from '$lib/games/mighty/notation';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { LiveTable } from '$lib/ui/table/live-table.svelte';
import { waysToPlay, type Controls } from './controls.svelte';
import { finishedTricks } from './trick-facts';
import { cardText } from '../words';

function lastTrickLine(live: LiveTable<MightyTypes>, view: View): string {
  const trick = finishedTricks(view).at(-1);
  if (!trick) return '';
  const count = countPoints(trick.plays.map(cardPlayed));
  return trick.winner === view.seat
    ? m.you_won_trick({ count })
    : m.won_trick({ name: live.nameOf(trick.winner), count });
}

function ownTurnLine(view: View, controls: Controls): string {
  switch (view.phase) {
    case 'throwIn':
      return m.prompt_throw_in();
    case 'runPoll':
      return m.prompt_run();
    case 'auction':
      return view.legal.includes(PASS) ? m.prompt_bid() : m.prompt_open();
    case 'discard':
      return controls.discardsIn(view).length < KITTY_SIZE - view.discardCount
        ? m.prompt_discard()
        : m.prompt_contract();
    case 'contract':
      return m.prompt_contract();
    case 'friend':
      return m.prompt_friend();
  }
  if (controls.lifted !== null && waysToPlay(view, controls.lifted).length > 0)
    return m.prompt_tap_again({ card: cardText(controls.lifted) });
  const trick = view.tricks.at(-1);
  return !trick || trick.plays.length === SEATS
    ? m.prompt_lead()
    : m.prompt_follow({ suit: trumpSymbol(suitLed(trick.plays[0])) });
}

/** One line on what is happening, and whether it asks something of the player. */
export function promptFor(
  live: LiveTable<MightyTypes>,
  view: View,
  controls: Controls,
  peeking: boolean,
): { text: string; urgent: boolean } {
  const showsLastTrick =
    peeking ||
    ((live.holding || live.tutor?.isTalking) && controls.lifted === null && view.tricks.at(-1)?.plays.length === SEATS);
  if (showsLastTrick || view.phase === 'over') return { text: lastTrickLine(live, view), urgent: false };
  if (live.myTurn) return { text: ownTurnLine(view, controls), urgent: true };
  if (view.phase === 'thrownIn') return { text: m.prompt_thrown_in(), urgent: false };
  if (view.toMove === null) return { text: m.prompt_looking(), urgent: false };
  if (view.toMove === view.seat) return { text: live.autoplay ? m.prompt_autoplay() : '', urgent: false };
  const name = live.nameOf(view.toMove);
  const line =
    view.declarer === null
      ? m.prompt_bidding
      : view.phase === 'tricks'
        ? m.prompt_playing
        : view.phase === 'friend'
          ? m.prompt_calling
          : m.prompt_exchanging;
  return { text: line({ name }), urgent: false };
}
