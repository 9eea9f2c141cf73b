import type { Move } from '$lib/games/game';
import type { Event } from '$lib/games/mighty/events';
import type { MightyTypes } from '$lib/games/mighty/mighty';
import { KEEP, Kind, PASS, REDEAL, kindOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import type { Beat } from '$lib/ui/table/beat';
import type { GameScreen } from '$lib/ui/table/game-screen';
import { isOwnSeat, seatName } from '$lib/ui/table/live-table.svelte';
import { bidName, cardNamesIn } from '../words';
import Board from './Board.svelte';
import Menu from './Menu.svelte';
import { rest } from './rest';
import { DEAL_MS, PLAY_MS, TRICK_MS, type Step } from './narration/steps';

function callInWords(move: Move): string | null {
  if (kindOf(move) === Kind.bid) return bidName(move);
  if (kindOf(move) === Kind.run) return m.run_button({ bid: bidName(move) });
  return { [KEEP]: m.keep_hand, [REDEAL]: m.redeal, [PASS]: m.pass }[move]?.() ?? null;
}

function stepsInAuction(view: View, event: Event, nameOf: (seat: number) => string): Step[] {
  if (event.type === 'thrownIn') return [{ hold: TRICK_MS, words: m.prompt_thrown_in() }];
  if (event.type === 'auctionWon') {
    const kitty = view.kitty.length > 0 ? ` ${m.kitty()}: ${cardNamesIn(view, view.kitty)}.` : '';
    return [{ hold: DEAL_MS, cue: 'deal', words: `${m.declarer()}: ${nameOf(event.seat)}.${kitty}` }];
  }
  const call = event.type === 'move' && callInWords(event.move);
  return call ? [{ hold: PLAY_MS, cue: 'tick', words: `${nameOf(event.seat)}: ${call}.` }] : [];
}

function dealInWords(snapshot: TableSnapshot, view: View): string[] {
  if (view.seat === null) return [];
  const name = seatName(snapshot, view.seat);
  if (view.out.includes(view.seat)) return [`${m.seat_sitting()}: ${name}.`];
  if (view.offered !== null) return [`${m.draft_open_card()}: ${cardNamesIn(view, [view.offered])}.`];
  const title = isOwnSeat(snapshot, view.seat) ? m.your_hand() : m.hand_of_name({ name });
  return view.hand.length > 0 ? [`${title}: ${cardNamesIn(view, view.hand)}.`] : [];
}

function beat(snapshot: TableSnapshot<MightyTypes>, isNewDeal: boolean): Beat {
  const { view, events } = snapshot;
  if (!view) return { hold: 0, cues: [], words: [] };
  if (isNewDeal) return { hold: DEAL_MS, cues: ['deal'], words: dealInWords(snapshot, view) };
  const nameOf = (seat: number): string => seatName(snapshot, seat);
  const steps = [
    ...events.flatMap((event) => stepsInAuction(view, event, nameOf)),
    ...(rest.ifLoaded?.stepsInPlay(snapshot, view, events) ?? []),
  ];
  return {
    hold: Math.max(0, ...steps.map(({ hold }) => hold)),
    cues: steps.flatMap(({ cue }) => cue ?? []),
    words: steps.flatMap(({ words }) => words ?? []),
  };
}

export const screen: GameScreen<MightyTypes> = {
  Board,
  Menu,
  beat,
  isOnlooker: ({ seat, out }) => seat !== null && out.includes(seat),
};
