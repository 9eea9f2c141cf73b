import { eveningDayOf } from '$lib/analysis/days';
import { keepPlayed, timesBegun } from '$lib/practice/sets';
import type { PlayedHand } from '$lib/records/played-hand';
import type { OwnShelf } from '$lib/storage/shelf';
import { practiceChanged } from '../shelf.svelte';

type Ending = Pick<PlayedHand, 'matchId' | 'record' | 'scores' | 'ownSeats' | 'aids'>;

/** Starting a deal again is as much help as an undo. */
export async function archiveLine(shelf: OwnShelf, { matchId, record, scores, ownSeats, aids }: Ending): Promise<void> {
  const helped = aids.length > 0 || (await timesBegun(shelf, matchId)) > 1;
  const line = { moves: [...record.moves], score: scores[ownSeats[0]], helped };
  await keepPlayed(shelf, matchId, line, eveningDayOf(Date.now())).finally(practiceChanged);
}
