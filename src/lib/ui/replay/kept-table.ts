import type { PlayedHand } from '$lib/records/played-hand';
import { replay } from '$lib/records/replay';
import type { Table, TableSnapshot } from '$lib/table/table';
import { scoresOf } from '../history/sheets';
import { Recording } from './recording';
import { stillTable } from './still-table';

/** A finished match as its last result showed it, rebuilt from the history. Null unless every hand is there. */
export async function keptTable(hands: readonly PlayedHand[]): Promise<Table | null> {
  const last = hands.at(-1);
  if (!last?.endsMatch || last.number !== hands.length) return null;
  const replayed = await replay(last.record);
  if (!replayed.ok) return null;
  const { matchId, players, ownSeats, matchLength, finishedAt } = last;
  const viewer = ownSeats.at(0) ?? null;
  const recording = new Recording({
    replay: replayed.value,
    players,
    ownSeat: viewer,
    seat: viewer ?? 0,
    sheet: scoresOf(hands.slice(0, -1)).sheet,
    length: matchLength,
    time: finishedAt,
  });
  const shown = recording.snapshotAt(recording.lastStep, viewer);
  if (!shown.result) return null;
  // The history keeps no devices, so all are taken for this one's. No deal is then vouched for anew.
  const members = [...new Set([...players, ...scoresOf(hands).players].map(({ id }) => id))]
    .flatMap((id) => hands.flatMap((hand) => hand.players).findLast((player) => player.id === id) ?? [])
    .map((player) => ({ ...player, device: player.bot === null ? 'kept' : null }));
  const snapshot: TableSnapshot = {
    ...shown,
    matchId,
    members,
    setup: { ...shown.setup, id: matchId, members },
    seats: shown.seats.map((status, seat) => ({ ...status, member: members[seat] })),
    ownSeats,
    aids: last.aids,
    ended: 'finished',
  };
  return stillTable(
    () => snapshot,
    () => () => {},
  );
}
