import type { Game, GameTypes } from '$lib/games/game';
import { SOLO_DEVICE, soloMesh } from '$lib/net/solo-mesh';
import type { GameRecord } from '$lib/records/record';
import { hostMatch } from '$lib/table/alone';
import type { MatchSetup, Table, TableServices, TableStore } from '$lib/table/table';
import { newId } from '../app/ids';
import { botPlayer } from '../app/players';
import { profile } from '../app/profile.svelte';
import { tableServices } from './services';

const forget = async (): Promise<void> => {};
const NO_STORE: TableStore = { save: forget, remove: forget, archive: forget };

function setupOf(game: Game, options: unknown): MatchSetup {
  const { id, name, avatar } = profile;
  const bots = Array.from({ length: game.seats(options) - 1 }, (_, index) => ({
    ...botPlayer(index, 'novice'),
    device: null,
  }));
  const members = [{ id, name, avatar, bot: null, device: SOLO_DEVICE }, ...bots];
  return { id: newId(), game: game.id, options, length: 1, turnSeconds: null, members, firstDealer: 0 };
}

/** A table that goes on from a record, with the player in seat 0. It is neither history nor an unfinished game. */
export function unstoredTable<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  from: GameRecord,
  bot: TableServices['bot'],
): Table<T> {
  const services = { ...tableServices(soloMesh(), ''), store: NO_STORE, bot };
  const table = hostMatch(services, game, setupOf(game, options), { from });
  if (!table.ok) throw new Error(table.problem.key);
  return table.value;
}
