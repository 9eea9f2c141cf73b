import { hexToBytes } from '@noble/hashes/utils.js';
import type { Game, GameTypes } from '$lib/games/game';
import { accept, checkShape, refuse, type Checked } from '$lib/games/problem';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { GameRecord } from '$lib/records/record';
import { Hand } from './hand';
import { MEMORY_VERSION, memorySchema, newMemory, offerFor, type Memory } from './memory';
import { RunningTable } from './running-table';
import { Secret } from './sealing';
import { devicesOf, setupSchema } from './setup';
import type { MatchSetup, SavedMatch, Table, TableServices } from './table';
import { openTerm } from './term';

export interface HostExtras {
  /** What this device's people and the bots bring, by member id. */
  entries?: Record<string, unknown>;
  /** The first hand's deal and first moves, played under the setup's options. */
  from?: GameRecord;
}

/** Starts a match with this device as its host. */
export function hostMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  setup: MatchSetup,
  { entries = {}, from }: HostExtras = {},
): Checked<Table<T>> {
  const { self } = services.mesh;
  const known = checkArrival(game, setup, entries);
  if (!known.ok) return known;
  const devices = devicesOf(setup.members);
  if (devices.length > 0 && !devices.includes(self)) return refuse('problem_table_host_not_member');
  const preset = from ? checkPreset(game, known.value.setup.options, from) : accept(null);
  if (!preset.ok) return preset;
  const memory = newMemory({ ...known.value, device: self, firstHost: self, founder: true, preset: preset.value });
  return run(services, game, memory);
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
  return run(services, game, newMemory({ ...known.value, device, firstHost: host, founder: false, preset: null }));
}

/** Goes on with a match that this device has stored, in whatever role it had. */
export function resumeMatch<T extends GameTypes>(
  services: TableServices,
  game: Game<T>,
  saved: SavedMatch,
): Checked<Table<T>> {
  const { data } = saved;
  const version = typeof data === 'object' && data !== null && 'version' in data ? data.version : null;
  if (typeof version === 'number' && version > MEMORY_VERSION) return refuse('problem_table_saved_newer');
  const shape = checkShape(memorySchema, data);
  const known = shape.ok ? checkArrival(game, shape.value.setup, shape.value.entries) : shape;
  if (!shape.ok || !known.ok) return refuse('problem_table_saved_damaged');
  const memory = { ...shape.value, ...known.value };
  if (memory.device !== services.mesh.self) return refuse('problem_table_saved_elsewhere');
  if (!isWhole(game, services.mesh, memory)) return refuse('problem_table_saved_damaged');
  return run(services, game, memory);
}

function run<T extends GameTypes>(services: TableServices, game: Game<T>, memory: Memory): Checked<Table<T>> {
  // The table passes a game's options, views and events through without looking into them.
  return accept(new RunningTable(services, game, memory) as Table as Table<T>);
}

function checkArrival(
  game: Game,
  input: MatchSetup,
  brought: Record<string, unknown>,
): Checked<Pick<Memory, 'setup' | 'entries'>> {
  const shape = checkShape(setupSchema, input, 'match');
  if (!shape.ok) return shape;
  const setup = shape.value;
  if (setup.game !== game.id) return refuse('problem_malformed', { field: 'match.game' });
  if (setup.firstDealer >= game.seats) return refuse('problem_malformed', { field: 'match.firstDealer' });
  if (setup.members.length < game.seats) return refuse('problem_table_too_few', { seats: game.seats });
  const options = game.parseOptions(setup.options);
  if (!options.ok) return options;
  const entries: Record<string, unknown> = {};
  for (const { id } of setup.members) {
    if (!Object.hasOwn(brought, id)) continue;
    const entry = game.parseEntry(options.value, brought[id]);
    if (!entry.ok) return entry;
    entries[id] = entry.value;
  }
  return accept({ setup: { ...setup, options: options.value }, entries });
}

function checkPreset(game: Game, options: unknown, record: GameRecord): Checked<Memory['preset']> {
  const deal = game.parseDeal(options, record);
  if (!deal.ok) return deal;
  const preset = { dealt: game.writeDeal(deal.value), moves: [...record.moves] };
  const hand = Hand.replay(game, options, { ...preset, entries: [] });
  return hand.ok ? accept(preset) : hand;
}

/** Checks what a schema cannot. A lone voter holds the only copy, so that must open and replay. */
function isWhole(game: Game, mesh: Mesh, memory: Memory): boolean {
  const { opening, preset, promise, copy, seen, setup } = memory;
  if (!opening) return !preset || Hand.replay(game, setup.options, { ...preset, entries: [] }).ok;
  if (opening.members.length < game.seats || (seen.reveal && seen.reveal.scores.length !== game.seats)) return false;
  if (opening.voters.length > 1 || opening.voters[0] !== mesh.self) return true;
  const share = mesh.unseal(hexToBytes(opening.sealed?.shares[0] ?? ''));
  if (!share || !offerFor(memory, opening)) return false;
  return openTerm(game, setup.options, { opening, epoch: promise, secret: new Secret(share) }, copy) !== null;
}
