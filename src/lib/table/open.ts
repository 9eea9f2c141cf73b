import type { Game, GameTypes } from '$lib/games/game';
import { accept, type Checked } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import { checkArrival, foundingMemory, savedMemory, tableOf, type HostExtras } from './arrival';
import { newMatchData, type MatchData } from './store/match-data';
import { SharedSession } from './consensus/shared-session';
import { SharedTable } from './consensus/shared-table';
import { cipherVault } from './consensus/vault';
import type { MatchSetup, SavedMatch, Table, TableServices } from './table';

/** Starts a match with this device as its host. */
export function hostMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  setup: MatchSetup,
  extras: HostExtras = {},
): Checked<Table<T>> {
  return run(services, game, foundingMemory(services.mesh.self, game, setup, extras));
}

/** Comes to another device's table: as a guest if a member plays from this device, or else as a spectator. */
export function joinMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  setup: MatchSetup,
  host: DeviceId,
  entries: Record<string, unknown> = {},
): Checked<Table<T>> {
  const known = checkArrival(game, setup, entries);
  if (!known.ok) return known;
  const device = services.mesh.self;
  const matchData = newMatchData({ ...known.value, device, firstHost: host, founder: false, preset: null });
  return run(services, game, accept(matchData));
}

/** Goes on with a match that this device has stored, in whatever role it had. */
export function resumeMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  saved: SavedMatch,
): Checked<Table<T>> {
  return run(services, game, savedMemory(services.mesh, game, cipherVault(services.randomBytes), saved));
}

function run<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  checked: Checked<MatchData>,
): Checked<Table<T>> {
  const vault = cipherVault(services.randomBytes);
  return tableOf(
    checked,
    (matchData) => new SharedTable(new SharedSession({ services, game, matchData, vault, alone: false })),
  );
}
