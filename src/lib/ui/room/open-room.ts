import { loadGame } from '$lib/games/registry';
import { Identity } from '$lib/net/identity';
import { AUTOMATIC_NETWORK, iceServersOf, type NetworkSettings, withInvite } from '$lib/net/network';
import { browserServers } from '$lib/net/platform/browser-transport';
import { browserHandshaker } from '$lib/net/platform/browser-handshake';
import type { FoundNetwork } from '$lib/net/platform/default-network';
import { systemClock, systemRandomBytes } from '$lib/net/platform/system';
import type { PlayedHand } from '$lib/records/played-hand';
import { Room, type Visit } from '$lib/room/room';
import { newRoom, type SavedRoom } from '$lib/room/saved-room';
import { handsOfMatch } from '$lib/storage/hands';
import { listMatches, loadMatch, type StoredMatch } from '$lib/storage/matches';
import { botPlayer } from '../app/players';
import { profile } from '../app/profile.svelte';
import { alreadyReported, shelves } from '../app/store.svelte';
import { pacedBot } from '../table/bots';
import { tableStore } from '../table/services';
import { type Destination, roomAddress } from './address';
import { loadRoomGames, usualTerms, type RoomGame } from './games';
import { LiveRoom } from './live-room.svelte';
import { loadDeviceKey, loadNetworkSettings, loadRoom, pruneRooms, saveRoom } from './stored';
import { GAMES, gameUi } from '../games/registry';

/** A match left longer ago than this is offered in the room, and not opened by itself. */
const RETURN_TO_TABLE_WITHIN = 30 * 60_000;

/** This profile's unfinished matches in one room. */
export async function unfinishedIn(code: string): Promise<StoredMatch[]> {
  const matches = await listMatches(shelves.matches, profile.id).catch(alreadyReported);
  return (matches ?? []).filter(({ address }) => address.startsWith(roomAddress(code)));
}

/** The match to go straight back to, for a phone that pairs into a room again. */
export async function recentMatchIn(code: string): Promise<string | null> {
  const [latest] = (await unfinishedIn(code)).sort((one, other) => other.savedAt - one.savedAt);
  return latest && isRecent(latest) ? latest.id : null;
}

function isRecent({ savedAt }: StoredMatch): boolean {
  return Date.now() - savedAt < RETURN_TO_TABLE_WITHIN;
}

async function findMatch(id: string): Promise<StoredMatch | null> {
  const match = await loadMatch(shelves.matches, id).catch(alreadyReported);
  return match && match !== 'damaged' ? match : null;
}

/** The hands of a match that this device saw to its end. Null for any other. */
export async function finishedMatch(id: string | null): Promise<PlayedHand[] | null> {
  const hands = id === null ? [] : await handsOfMatch(shelves.hands, profile.id, id).catch(alreadyReported);
  return hands?.at(-1)?.endsMatch ? hands : null;
}

async function forgetOldRooms(): Promise<void> {
  const matches = await listMatches(shelves.matches, profile.id);
  await pruneRooms((code) => matches.some(({ address }) => address.startsWith(roomAddress(code))));
}

async function originOf(
  { invite, matchId }: Destination,
  own: NetworkSettings,
  game: RoomGame,
): Promise<SavedRoom | Visit> {
  const ownBroker = { ...AUTOMATIC_NETWORK, broker: own.broker };
  if (!invite) {
    forgetOldRooms().catch(alreadyReported);
    return newRoom(systemRandomBytes, usualTerms(game), ownBroker);
  }
  const saved = await loadRoom(invite.code);
  // Once others have joined, a room stays on the broker where they will look for it.
  const network = invite.network ?? (saved && saved.members.length > 0 ? saved.network : ownBroker);
  if (!saved) return { code: invite.code, network, secret: invite.secret };
  const last = saved.openMatch === null ? null : await findMatch(saved.openMatch);
  return { ...saved, network, openMatch: matchId ?? (last && isRecent(last) ? last.id : null) };
}

/** Reads what the store knows. The room itself starts only when the result is called. */
export async function prepareRoom(destination: Destination): Promise<() => LiveRoom> {
  const [key, own, games] = await Promise.all([loadDeviceKey(), loadNetworkSettings(), loadRoomGames()]);
  const origin = await originOf(destination, own, games[0]);
  const storeAt = (matchId: string): ReturnType<typeof tableStore> => tableStore(roomAddress(origin.code, matchId));

  const network = withInvite(own, origin.network);

  return () => {
    let found: FoundNetwork | null = null;
    const room: Room = new Room(
      {
        clock: systemClock,
        randomBytes: systemRandomBytes,
        identity: new Identity(key, systemRandomBytes),
        ...browserServers(network, {
          found(latest) {
            found = latest;
            live.lanAddress = latest.lan;
          },
          noTurn: () => room.close('noTurn'),
        }),
        handshaker: browserHandshaker(() => ({
          iceServers: iceServersOf(network, found),
          iceTransportPolicy: network.relayOnly ? 'relay' : 'all',
        })),
        store: {
          save: (match) => storeAt(match.id).save(match),
          remove: (id) => storeAt(id).remove(id),
          archive: (hand) => storeAt(hand.matchId).archive(hand),
        },
        bot: pacedBot,
        saveRoom,
        loadMatch: findMatch,
        loadGame,
        entryFor: async (game, options) => (await gameUi(game).load.entries?.())?.entryFor(options),
        botLevel: GAMES[0].usual().level,
        nameBot: (index) => ({ name: '', avatar: botPlayer(index, '').avatar }),
      },
      origin,
      { id: profile.id, name: profile.name, avatar: profile.avatar },
    );
    const live = new LiveRoom(room, network, games);
    return live;
  };
}
