import { goto } from '$app/navigation';
import { loadGame } from '$lib/games/registry';
import { matchIdOf, noteBegun, readSet, setIdOf, type SetResults } from '$lib/practice/sets';
import { parseRules } from '$lib/records/replay';
import type { Table, TableSnapshot } from '$lib/table/table';
import { botPlayer } from '../../app/players';
import { alreadyReported, shelves } from '../../app/store.svelte';
import { soloAddress, startSolo } from '../../table/solo';
import { setAddress } from '../addresses';
import { archiveLine } from './archive';

export const SET_LEVEL = 'club';

let isStarting = false;

async function start({ id, deals }: SetResults, index: number, replaceState: boolean): Promise<void> {
  const matchId = matchIdOf(id, index);
  if (await shelves.matches.get(matchId).catch(alreadyReported)) return goto(soloAddress(matchId), { replaceState });
  const { seat, ...record } = deals[index];
  const game = await loadGame(record.game);
  const options = game && parseRules(game, record.rules);
  if (!game || !options?.ok) throw new Error('The deal cannot be read.');
  const bots = Array.from({ length: game.seats(options.value) - 1 }, (_, at) => botPlayer(at, SET_LEVEL));
  await noteBegun(shelves.practice, matchId).catch(alreadyReported);
  await startSolo(
    { id: matchId, game: game.id, options: options.value, length: 1, bots, from: { record, seat } },
    replaceState,
  );
}

/** Goes to the table of the set's first unplayed deal, or to its results. */
export async function playSet(results: SetResults, replaceState = false): Promise<void> {
  const index = results.own.indexOf(null);
  if (index < 0) return goto(setAddress(results.id), { replaceState });
  if (isStarting) return;
  isStarting = true;
  await start(results, index, replaceState).finally(() => (isStarting = false));
}

export function leaveDeal(matchId: string): Promise<void> {
  return goto(setAddress(setIdOf(matchId)), { replaceState: true });
}

/** A deal that was ended early has the same address as its next try, so that goes by way of the results. */
export async function goOnFrom(matchId: string): Promise<void> {
  const results = await readSet(shelves.practice, setIdOf(matchId));
  const isNextSame = results && matchIdOf(results.id, results.own.indexOf(null)) === matchId;
  return results && !isNextSame ? playSet(results, true) : leaveDeal(matchId);
}

/** A table would deal again after a throw-in. A set's deal is over then, for no score. */
export function endAtThrowIn(table: Table): void {
  const { practice } = shelves;
  let isOver = false;
  async function check({ result, matchId, ownSeats }: TableSnapshot): Promise<void> {
    if (isOver || !result || result.played) return;
    isOver = true;
    await archiveLine(practice, { ...result, matchId, ownSeats, aids: [] }).catch(alreadyReported);
    table.stop();
    await leaveDeal(matchId);
  }
  table.subscribe(check);
  void check(table.snapshot);
}
