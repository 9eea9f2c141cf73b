import { refuse, accept, type Checked } from '$lib/core/problem';
import { replay } from '$lib/records/replay';
import { openShared, parseLinkCode } from '$lib/records/shared-game';
import { handKey } from '$lib/storage/hands';
import { PERSON_AVATARS } from '../app/players';
import { profile } from '../app/profile.svelte';
import { library } from '../history/library.svelte';
import { scoresOf } from '../history/sheets';
import type { ReplaySource } from './recording';

export async function storedSource(matchId: string, number: number): Promise<Checked<ReplaySource>> {
  const history = await library.open();
  const found = await history.hand(handKey(profile.id, { matchId, number }));
  if (found === null) return refuse('problem_shared_missing');
  if (found === 'damaged') return refuse('problem_shared_damaged');
  const { hand, entry } = found;
  const replayed = await replay(hand.record);
  if (!replayed.ok) return replayed;
  const earlier = (await history.match(profile.id, matchId)).filter((other) => other.number < number);
  // A sheet with hands missing would give wrong numbers and totals.
  const isWhole = earlier.length === number - 1;
  return accept({
    replay: replayed.value,
    players: hand.players,
    ownSeat: entry.seat,
    seat: entry.seat ?? 0,
    sheet: isWhole ? scoresOf(earlier).sheet : [],
    length: isWhole ? hand.matchLength : 1,
    time: hand.finishedAt,
    hand: { matchId, number },
  });
}

export async function linkedSource(code: string): Promise<Checked<ReplaySource>> {
  const record = parseLinkCode(code);
  const shared = record.ok ? await openShared(record.value) : record;
  if (!shared.ok) return shared;
  const { replay, players, seat } = shared.value;
  return accept({
    replay,
    players: Array.from({ length: replay.game.seats(replay.options) }, (_, at) => ({
      ...(players[at] ?? { name: '', avatar: PERSON_AVATARS[at], bot: null }),
      id: `seat-${at}`,
    })),
    ownSeat: null,
    seat: seat ?? 0,
    sheet: [],
    length: 1,
    time: Date.now(),
  });
}
