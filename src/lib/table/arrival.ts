import type { Game, GameTypes } from '$lib/games/game';
import { accept, checkShape, refuse, type Checked } from '$lib/core/problem';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { GameRecord } from '$lib/records/record';
import { Hand } from './hand';
import { MATCH_DATA_VERSION, matchDataSchema, newMatchData, type MatchData } from './store/match-data';
import type { Vault } from './sealing';
import { devicesOf, setupSchema } from './setup';
import type { MatchSetup, SavedMatch, Table } from './table';
import { openLoneTerm, type Opener } from './host/term';
import { votesOn } from './consensus/voter';

export interface HostExtras {
  /** What this device's people and the bots bring, by member id. */
  entries?: Record<string, unknown>;
  /** The first hand's deal and first moves, played under the setup's options. */
  from?: GameRecord;
}

/** What a device that hosts a new match starts from. */
export function foundingMemory(
  self: DeviceId,
  game: Game,
  setup: MatchSetup,
  { entries = {}, from }: HostExtras,
): Checked<MatchData> {
  const known = checkArrival(game, setup, entries);
  if (!known.ok) return known;
  const devices = devicesOf(setup.members);
  if (devices.length > 0 && !devices.includes(self)) return refuse('problem_table_host_not_member');
  const preset = from ? checkPreset(game, known.value.setup.options, from) : accept(null);
  if (!preset.ok) return preset;
  return accept(newMatchData({ ...known.value, device: self, firstHost: self, founder: true, preset: preset.value }));
}

export function savedMemory(mesh: Mesh, game: Game, vault: Vault, { data }: SavedMatch): Checked<MatchData> {
  const version = typeof data === 'object' && data !== null && 'version' in data ? data.version : null;
  if (typeof version === 'number' && version > MATCH_DATA_VERSION) return refuse('problem_table_saved_newer');
  const shape = checkShape(matchDataSchema, data);
  const known = shape.ok ? checkArrival(game, shape.value.setup, shape.value.entries) : shape;
  if (!shape.ok || !known.ok) return refuse('problem_table_saved_damaged');
  const matchData = { ...shape.value, ...known.value };
  if (matchData.device !== mesh.self) return refuse('problem_table_saved_elsewhere');
  return isWhole({ game, matchData, mesh, vault }) ? accept(matchData) : refuse('problem_table_saved_damaged');
}

/** The table passes a game's options, views and events through without looking into them. */
export function tableOf<T extends GameTypes>(
  matchData: Checked<MatchData>,
  open: (matchData: MatchData) => Table,
): Checked<Table<T>> {
  return matchData.ok ? accept(open(matchData.value) as Table<T>) : matchData;
}

export function checkArrival(
  game: Game,
  input: MatchSetup,
  brought: Record<string, unknown>,
): Checked<Pick<MatchData, 'setup' | 'entries'>> {
  const shape = checkShape(setupSchema, input, 'match');
  if (!shape.ok) return shape;
  const setup = shape.value;
  if (setup.game !== game.id) return refuse('problem_malformed', { field: 'match.game' });
  const options = game.parseOptions(setup.options);
  if (!options.ok) return options;
  const seats = game.seats(options.value);
  if (setup.firstDealer >= seats) return refuse('problem_malformed', { field: 'match.firstDealer' });
  if ((setup.resting ?? 0) >= seats) return refuse('problem_malformed', { field: 'match.resting' });
  if (setup.members.length < seats) return refuse('problem_table_too_few', { seats });
  const entries: Record<string, unknown> = {};
  for (const [seat, { id }] of setup.members.entries()) {
    if (!Object.hasOwn(brought, id)) continue;
    const entry = game.parseEntry(options.value, brought[id], seat);
    if (!entry.ok) return entry;
    entries[id] = entry.value;
  }
  return accept({ setup: { ...setup, options: options.value }, entries });
}

function checkPreset(game: Game, options: unknown, record: GameRecord): Checked<MatchData['preset']> {
  const deal = game.parseDeal(options, record);
  if (!deal.ok) return deal;
  const preset = { dealt: game.writeDeal(deal.value), moves: [...record.moves] };
  const hand = Hand.replay(game, options, { ...preset, entries: [] });
  return hand.ok ? accept(preset) : hand;
}

/** Checks what a schema cannot. A lone voter holds the only copy, so that must open and replay. */
function isWhole(opener: Opener): boolean {
  const { game, matchData } = opener;
  const { opening, preset, promise, seen, setup, device } = matchData;
  if (!opening) return !preset || Hand.replay(game, setup.options, { ...preset, entries: [] }).ok;
  const seats = game.seats(setup.options);
  if (opening.members.length < seats || (seen.reveal && seen.reveal.scores.length !== seats)) return false;
  if (opening.voters.length > 1 || opening.voters[0] !== device) return true;
  // One that came back to the table without its store never had that copy.
  return votesOn(opener, opening) ? openLoneTerm(opener, opening, promise) !== null : !matchData.founder;
}
