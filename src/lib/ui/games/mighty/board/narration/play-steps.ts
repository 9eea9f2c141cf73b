import type { Move } from '$lib/games/game';
import type { Card } from '$lib/games/mighty/cards';
import type { Event } from '$lib/games/mighty/events';
import { Kind, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import { seatName } from '$lib/ui/table/live-table.svelte';
import { bidName, cardNameIn, cardNamesIn, friendCallName, takings, trumpName } from '../../words';
import { claimInWords } from './claim-words';
import { momentOf, type Moment } from './moments';
import { DEAL_MS, PLAY_MS, TRICK_MS, type Step } from './steps';
import { verdictOf } from '../verdict';

type NameOf = (seat: number) => string;

const MOMENTS: Record<Moment, Step> = {
  run: { hold: TRICK_MS, cue: 'fanfare' },
  miss: { hold: TRICK_MS, cue: 'miss' },
  kill: { hold: 1800, cue: 'hit' },
  jokerCall: { hold: DEAL_MS, cue: 'call' },
  mighty: { hold: DEAL_MS, cue: 'slam' },
  friend: { hold: DEAL_MS, cue: 'reveal' },
};
const REMARKS: Partial<Record<Moment, () => string>> = {
  miss: m.kill_miss,
  mighty: m.mighty_card,
  jokerCall: m.joker_call,
};

/** Null for a call in the auction. */
function moveInWords(view: View, move: Move, nameOf: NameOf): string | null {
  const card = (): string => cardNameIn(view, cardPlayed(move));
  switch (kindOf(move)) {
    case Kind.card:
    case Kind.callJoker:
      return card();
    case Kind.leadJoker:
      return `${card()}, ${trumpName(suitLed(move))}`;
    case Kind.takeOpen:
      return m.draft_took_open();
    case Kind.takeBlind:
      return m.draft_took_blind();
    case Kind.kill:
      return m.kill_button({ card: card() });
    case Kind.contract:
      return `${m.contract()} ${bidName(move)}`;
    case Kind.friendCard:
      return `${m.friend()} ${card()}`;
    default:
      return move === view.friendCall ? `${m.friend()} ${friendCallName(move, nameOf)}` : null;
  }
}

function stepOf(view: View, event: Event, nameOf: NameOf): Step | null {
  switch (event.type) {
    case 'move': {
      const said = moveInWords(view, event.move, nameOf);
      const moment = momentOf(view, event);
      const remark = moment && REMARKS[moment] ? `, ${REMARKS[moment]()}` : '';
      if (said === null) return null;
      return {
        hold: kindOf(event.move) === Kind.contract ? 0 : PLAY_MS,
        cue: kindOf(event.move) <= Kind.callJoker ? 'card' : 'tick',
        words: `${nameOf(event.seat)}: ${said}${remark}.`,
      };
    }
    case 'killed':
      return { hold: 0, words: `${m.seat_dead()}: ${nameOf(event.seat)}.` };
    case 'friendRevealed':
      return { hold: 0, words: `${m.friend()}: ${event.friend === null ? m.solo() : nameOf(event.friend)}.` };
    case 'trickWon': {
      const worth = event.points === null || view.options.seats === 2 ? '' : `, ${takings(view, event.points)}`;
      return { hold: TRICK_MS, cue: 'gather', words: `${m.trick_won()}: ${nameOf(event.seat)}${worth}.` };
    }
    default:
      return null;
  }
}

/** The cards that have just come before the viewer's eyes, and nobody else's. */
function newCards(view: View, events: Event[]): Step[] {
  const hasKilled = events.some(({ type }) => type === 'killed');
  const hasDrafted = events.some(
    (event) => event.type === 'move' && event.seat === view.seat && kindOf(event.move) === Kind.takeBlind,
  );
  const piles: [() => string, readonly Card[]][] = [
    [m.card_new, hasDrafted ? view.received.slice(-1) : []],
    [m.draft_open_card, view.offered === null ? [] : [view.offered]],
    [m.from_the_pool, hasKilled ? view.received : []],
    [m.kitty, hasKilled ? view.kitty : []],
  ];
  return piles.flatMap(([title, cards]) =>
    cards.length > 0 ? { hold: 0, words: `${title()}: ${cardNamesIn(view, cards)}.` } : [],
  );
}

/** What the events of the draft, the kill, the exchange and the tricks look and sound like. */
export function stepsInPlay(snapshot: TableSnapshot, view: View, events: Event[]): Step[] {
  const nameOf: NameOf = (seat) => seatName(snapshot, seat);
  const steps = events.flatMap((event) => {
    const moment = momentOf(view, event);
    return [stepOf(view, event, nameOf) ?? [], moment ? MOMENTS[moment] : []].flat();
  });
  const claim = claimInWords(snapshot, view);
  if (claim) steps.push({ hold: TRICK_MS, words: `${claim}.` });
  const verdict = view.phase === 'over' && steps.length > 0 ? verdictOf(view) : null;
  if (verdict === 'won' || verdict === 'lost') steps.push({ hold: 0, cue: verdict === 'won' ? 'win' : 'lose' });
  return [...steps, ...newCards(view, events)];
}
