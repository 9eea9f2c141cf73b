import { NOBODY, type Seat } from '$lib/games/game';
import { NO_CARD, QUEEN, countPoints, isJoker, isPointCard, rankOf, suitOf } from '$lib/games/mighty/cards';
import { cardPlayed, suitLed } from '$lib/games/mighty/moves';
import { callsJoker } from '$lib/games/mighty/phases/tricks';
import { seatOfPlay } from '$lib/games/mighty/view';
import { rankingFor, type Position } from './position';
import type { Whereabouts } from './whereabouts';

/** One way that the sides may lie. */
export interface Sides {
  chance: number;
  friend: Seat;
  /** A bit for each seat on the viewer's side, the viewer included. */
  ours: number;
}

export function isAmong(seats: number, seat: Seat): boolean {
  return ((seats >> seat) & 1) === 1;
}

function sideOf({ me, declarer, everyone }: Position, friend: Seat): number {
  const attackers = (1 << declarer) | (friend === NOBODY ? 0 : 1 << friend);
  return isAmong(attackers, me) ? attackers : everyone & ~attackers;
}

/** Multiplies each seat's odds of being the friend by how well its play in one trick fits. */
function noteTrick(position: Position, index: number, odds: number[]): void {
  const { view, declarer, trump, mighty, called } = position;
  const trick = view.tricks[index];
  const { leader, plays } = trick;
  const cards = plays.map(cardPlayed);
  const led = suitLed(plays[0]);
  const strength = rankingFor(position, plays[0], index);
  const seats = plays.map((_, place) => seatOfPlay(view, trick, place));
  const declarersPlace = seats.indexOf(declarer);
  if (led === trump) odds[leader] *= 4;
  else odds[leader] *= callsJoker(position, index, plays[0]) ? 0.3 : 0.7;

  let top = 0;
  for (let place = 1; place < cards.length; place++) {
    const seat = seats[place];
    const card = cards[place];
    const takes = strength(card) > strength(cards[top]);
    // A card of the suit led may have been forced. Any other was chosen.
    const chosen = suitOf(card) !== led;
    if (top === declarersPlace) {
      const looksSafe = isJoker(cards[top]) || rankOf(cards[top]) >= QUEEN || suitOf(cards[top]) !== led;
      if (takes) odds[seat] *= looksSafe ? (chosen ? 0.1 : 0.5) : chosen ? 0.6 : 1;
      else if (isPointCard(card)) odds[seat] *= looksSafe ? (chosen ? 8 : 3) : 1;
      else if (looksSafe) odds[seat] *= chosen ? 0.4 : 0.6;
    } else if (declarersPlace >= 0 && declarersPlace < place && !takes) {
      const couldRescue = called === mighty || (isJoker(called) && index > 0);
      if (isPointCard(card)) odds[seat] *= chosen ? 0.1 : 0.4;
      if (couldRescue && countPoints(cards.slice(0, place)) > 0) odds[seat] *= 0.3;
    }
    if (takes) top = place;
  }
}

/** The ways that the sides may lie, judged by who can hold the called card and by the last `memory` tricks. */
export function sidesOf(position: Position, { chances }: Whereabouts, memory: number): Sides[] {
  const { view, me, declarer, called, knowledge } = position;
  if (view.friend !== 'unknown') {
    const friend = view.friend === 'solo' ? NOBODY : view.friend;
    return [{ chance: 1, friend, ours: sideOf(position, friend) }];
  }
  // A trick's winner will be the friend. Until then everyone plays alone.
  if (called === NO_CARD) return [{ chance: 1, friend: NOBODY, ours: 1 << me }];

  const odds = new Array<number>(view.options.seats).fill(1);
  for (let index = Math.max(0, view.tricks.length - memory); index < view.tricks.length; index++) {
    noteTrick(position, index, odds);
  }
  const possible = knowledge.places.get(called) ?? 0;
  const ways = chances[called]
    .map((chance, place) => {
      const friend = place === declarer || place >= odds.length ? NOBODY : place;
      const fit = friend === NOBODY ? 1 : odds[friend];
      return { chance: isAmong(possible, place) ? chance * fit : 0, friend, ours: sideOf(position, friend) };
    })
    .filter((way) => way.chance > 0);
  const total = ways.reduce((sum, way) => sum + way.chance, 0);
  return ways.map((way) => ({ ...way, chance: way.chance / total }));
}

/** For each seat, the chance that it is on the viewer's side. */
export function partnerChances({ layout }: Position, ways: readonly Sides[]): number[] {
  return Array.from({ length: layout.seats }, (_, seat) =>
    ways.reduce((sum, way) => sum + (isAmong(way.ours, seat) ? way.chance : 0), 0),
  );
}

/** A bit for each seat that is on the viewer's side however the sides lie. */
export function surePartners(ways: readonly Sides[]): number {
  return ways.reduce((seats, way) => seats & way.ours, -1);
}
