import * as v from 'valibot';
import { AUTOMATIC_NETWORK, type NetworkSettings, networkSettingsSchema } from '$lib/net/network';
import { systemRandomBytes } from '$lib/net/platform/system';
import { parseSavedRoom, type SavedRoom } from '$lib/room/saved-room';
import { withChanges } from '$lib/storage/changes';
import { alreadyReported, shelves } from '../app/store.svelte';

const KEY_BYTES = 32;
const ROOMS_KEPT = 30;
const UNUSED_ROOMS_KEPT = 3;

/** The settings as this page last read or wrote them. */
let seenNetwork: Partial<NetworkSettings> = {};

/**
 * The current profile's, so that a table takes no other profile for this one. It is made on first use.
 * Where the store cannot be read, a key for this visit only: the stored one may yet come back.
 */
export async function loadDeviceKey(): Promise<Uint8Array> {
  const { keys } = shelves;
  const fresh = systemRandomBytes(KEY_BYTES);
  const orFresh = (stored: unknown): Uint8Array =>
    stored instanceof Uint8Array && stored.length === KEY_BYTES ? stored : fresh;
  await keys.update('device', orFresh).catch(alreadyReported);
  return orFresh(await keys.get('device').catch(alreadyReported));
}

function readNetworkSettings(stored: unknown): NetworkSettings {
  const parsed = v.safeParse(networkSettingsSchema, stored);
  return parsed.success ? parsed.output : AUTOMATIC_NETWORK;
}

export async function loadNetworkSettings(): Promise<NetworkSettings> {
  return (seenNetwork = readNetworkSettings(await shelves.values.get('network').catch(alreadyReported)));
}

/** Writes only what the player changed since they were loaded. */
export function saveNetworkSettings(settings: NetworkSettings): Promise<void> {
  const before = seenNetwork;
  seenNetwork = settings;
  return shelves.values
    .update('network', (stored) => ({ version: 1, ...withChanges(before, settings, readNetworkSettings(stored)) }))
    .catch(alreadyReported);
}

export async function loadRoom(code: string): Promise<SavedRoom | null> {
  return parseSavedRoom(await shelves.rooms.get(code).catch(alreadyReported));
}

export function saveRoom(room: SavedRoom): Promise<void> {
  return shelves.rooms.put(room.code, room);
}

export function forgetRoom(code: string): Promise<void> {
  return shelves.rooms.remove(code).catch(alreadyReported);
}

/** The current profile's, the latest first. */
export async function listRooms(): Promise<SavedRoom[]> {
  const stored = await shelves.rooms.list().catch(alreadyReported);
  return [...(stored?.values() ?? [])]
    .flatMap((room) => parseSavedRoom(room) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Forgets old rooms, but none that an unfinished match needs. */
export async function pruneRooms(needed: (code: string) => boolean): Promise<void> {
  const rooms = (await listRooms()).filter(({ code }) => !needed(code));
  const used = rooms.filter(({ members }) => members.length > 0);
  const unused = rooms.filter(({ members }) => members.length === 0);
  for (const { code } of [...used.slice(ROOMS_KEPT), ...unused.slice(UNUSED_ROOMS_KEPT)]) await forgetRoom(code);
}
