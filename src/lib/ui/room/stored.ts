import * as v from 'valibot';
import { AUTOMATIC_NETWORK, type NetworkSettings, networkSettingsSchema } from '$lib/net/network';
import { systemRandomBytes } from '$lib/net/platform/system';
import { parseSavedRoom, type SavedRoom } from '$lib/room/saved-room';
import { alreadyReported, shelves } from '../app/store.svelte';

const KEY_BYTES = 32;
const ROOMS_KEPT = 30;
const UNUSED_ROOMS_KEPT = 3;

/** Made on first use. Where the store cannot be read, a key for this visit only: the stored one may yet come back. */
export async function loadDeviceKey(): Promise<Uint8Array> {
  const fresh = systemRandomBytes(KEY_BYTES);
  const stored = await shelves.values.get('device-key').catch(() => fresh);
  if (stored instanceof Uint8Array && stored.length === KEY_BYTES) return stored;
  await shelves.values.put('device-key', fresh).catch(alreadyReported);
  return fresh;
}

export async function loadNetworkSettings(): Promise<NetworkSettings> {
  const stored = v.safeParse(networkSettingsSchema, await shelves.values.get('network').catch(alreadyReported));
  return stored.success ? stored.output : AUTOMATIC_NETWORK;
}

export function saveNetworkSettings(settings: NetworkSettings): Promise<void> {
  return shelves.values.put('network', { version: 1, ...settings }).catch(alreadyReported);
}

export async function loadRoom(code: string): Promise<SavedRoom | null> {
  return parseSavedRoom(await shelves.values.get(`room/${code}`).catch(alreadyReported));
}

export function saveRoom(room: SavedRoom): Promise<void> {
  return shelves.values.put(`room/${room.code}`, room);
}

export function forgetRoom(code: string): Promise<void> {
  return shelves.values.remove(`room/${code}`).catch(alreadyReported);
}

/** The latest first. */
export async function listRooms(): Promise<SavedRoom[]> {
  const stored = await shelves.values.list('room/').catch(alreadyReported);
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
