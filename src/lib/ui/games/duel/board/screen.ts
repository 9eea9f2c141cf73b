import type { DuelTypes } from '$lib/games/duel/duel';
import type { DuelEvent } from '$lib/games/duel/events';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import type { Cue } from '$lib/ui/app/feedback';
import type { Beat } from '$lib/ui/table/beat';
import type { GameScreen } from '$lib/ui/table/game-screen';
import { seatName } from '$lib/ui/table/live-table.svelte';
import { costOfHelp } from '../modes';
import Menu from './Menu.svelte';
import { narrate } from './narration';
import DuelScreen from './DuelScreen.svelte';

const DEAL_MS = 600;
/** Long enough to read a card that the opponent has played. */
const READING_MS = 1500;
const LIFE_CHANGES: DuelEvent['type'][] = ['damage', 'heal', 'pay'];

/** How long an event stays on screen, and how it sounds. */
const STAGING: Partial<Record<DuelEvent['type'], [hold: number, cue?: Cue]>> = {
  turn: [400],
  summon: [400, 'card'],
  defend: [300, 'card'],
  arrive: [400, 'card'],
  set: [250, 'card'],
  toAttack: [300, 'tick'],
  toDefence: [300, 'tick'],
  flip: [900],
  attack: [500],
  strike: [700, 'hit'],
  destroy: [900],
  banish: [900],
  damage: [800, 'hit'],
  activate: [400, 'reveal'],
  target: [600, 'tick'],
  resolve: [700],
  countered: [READING_MS],
  fizzle: [READING_MS],
};

function beat(snapshot: TableSnapshot<DuelTypes>, isNewDeal: boolean): Beat {
  const { view, events, viewer } = snapshot;
  // Two people at one phone both hear it.
  const isShared = snapshot.ownSeats.length > 1;
  if (!view) return { hold: 0, cues: [], words: [] };
  const nameOf = (seat: number): string => seatName(snapshot, seat);
  if (isNewDeal) return { hold: DEAL_MS, cues: ['deal'], words: [m.duel_starts({ name: nameOf(view.active) })] };

  const holds = events.map(({ type, seat }) =>
    type === 'activate' && seat !== viewer ? READING_MS : (STAGING[type]?.[0] ?? 0),
  );
  const cues = [...new Set(events.flatMap(({ type }) => STAGING[type]?.[1] ?? []))];
  if (view.result && viewer !== null && events.length > 0)
    cues.push(view.result.winner === viewer || isShared ? 'win' : 'lose');
  const words = events.flatMap((event) => narrate(event, view, nameOf) ?? []);
  for (const [seat, { life }] of view.sides.entries()) {
    if (events.some((event) => event.seat === seat && LIFE_CHANGES.includes(event.type)))
      words.push(m.duel_life_left({ name: nameOf(seat), life }));
  }
  if (view.question === 'respond' && view.legal.length > (isShared ? 0 : 1)) words.push(m.duel_respond());
  return { hold: Math.max(0, ...holds), cues, words };
}

export const screen: GameScreen<DuelTypes> = {
  Board: DuelScreen,
  Menu,
  beat,
  costOfHelp,
};
