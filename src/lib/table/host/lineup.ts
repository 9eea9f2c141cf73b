import type { Game, Seat } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import type { Lineup, SeatChanges } from '../opening';
import type { MatchSetup, Member, SheetRow } from '../table';

/** What the next lineup depends on. */
export interface HandEnd {
  scores: number[];
  played: boolean;
  nextDealer: Seat;
  resting?: Seat;
}

export function firstLineup(setup: MatchSetup): Lineup {
  const { members, former = [], sheet = [], firstDealer, resting } = setup;
  return { deal: 0, members, former, sheet, dealer: firstDealer, ...(resting !== undefined && { resting }) };
}

export function withGifts(members: Member[], roster: SeatChanges): Member[] {
  if (roster.gifts.length === 0) return members;
  const devices = new Map(roster.gifts);
  return members.map((member) => ({ ...member, device: devices.get(member.id) ?? member.device }));
}

export function seatsOf(seats: number, members: readonly Member[], device: DeviceId): Seat[] {
  return members.flatMap((member, seat) => (seat < seats && member.device === device ? [seat] : []));
}

export function sheetAfter(lineup: Lineup, end: HandEnd | null): SheetRow[] {
  if (!end?.played) return lineup.sheet;
  return [...lineup.sheet, Object.fromEntries(end.scores.map((score, seat) => [lineup.members[seat].id, score]))];
}

export function endsMatch(game: Game, length: number | null, lineup: Lineup, end: HandEnd): boolean {
  if (length === null || !end.played) return false;
  const seated = lineup.members.slice(0, end.scores.length);
  const rows = sheetAfter(lineup, end).map((row) => seated.map(({ id }) => row[id] ?? 0));
  return game.isMatchOver(length, rows);
}

export function nextLineup(lineup: Lineup, roster: SeatChanges, end: HandEnd): Lineup {
  const members = [...withGifts(lineup.members, roster)];
  const former = [...lineup.former];
  for (const latecomer of roster.joining) {
    const place = members.findIndex(({ bot }) => bot !== null);
    if (place < 0) members.push(latecomer);
    else former.push(...members.splice(place, 1, latecomer));
  }
  const resting = end.played ? end.resting : lineup.resting;
  return {
    deal: lineup.deal + 1,
    members: end.played ? rotated(members, end.scores.length, lineup.sheet.length) : members,
    former,
    sheet: sheetAfter(lineup, end),
    dealer: end.nextDealer,
    ...(resting !== undefined && { resting }),
  };
}

/** Those who wait take the seats of those who have sat longest, so everyone sits out equally often. */
function rotated(members: Member[], seats: number, handsBefore: number): Member[] {
  const seated = members.slice(0, seats);
  const waiting = members.slice(seats);
  const swaps = Math.min(waiting.length, seats);
  const leaving = waiting
    .splice(0, swaps)
    .flatMap((entering, index) => seated.splice((handsBefore * swaps + index) % seats, 1, entering));
  return [...seated, ...waiting, ...leaving];
}
