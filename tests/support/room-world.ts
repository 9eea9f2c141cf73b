import { loadGame } from '../../src/lib/games/registry';
import { AUTOMATIC_NETWORK } from '../../src/lib/net/network';
import { PROTOCOL_VERSION } from '../../src/lib/net/link/greeting';
import type { PlayedHand } from '../../src/lib/records/played-hand';
import { secretOf } from '../../src/lib/room/entry/keys';
import type { Terms } from '../../src/lib/room/protocol';
import { Room } from '../../src/lib/room/room';
import { newRoom, type SavedRoom } from '../../src/lib/room/saved-room';
import type { OpenRoom } from '../../src/lib/room/snapshot';
import type { SavedMatch } from '../../src/lib/table/table';
import { makeWorld } from './net-world';

export async function termsOf(id: string, length = 1): Promise<Terms> {
  const game = (await loadGame(id))!;
  const [options] = Object.values(game.presets);
  return { game: id, options, length, turnSeconds: null, botLevels: Array(game.seats(options)).fill('club') };
}

/** People with phones, in one room, on a virtual clock. */
export async function makeRoomWorld(seed = 1, length = 1) {
  const world = makeWorld(seed);
  const games = { mighty: await loadGame('mighty'), duel: await loadGame('duel') };
  const opened = newRoom(world.randomBytes, await termsOf('mighty', length), AUTOMATIC_NETWORK);
  const disks = new Map<string, { room: SavedRoom | null; matches: Map<string, SavedMatch>; hands: PlayedHand[] }>();
  const anyMove = (legal: number[]) => legal[world.random(legal.length)];

  /** Opens the app: in the room as it was stored, or else by its link. Without `invited`, by the bare code. */
  function phone(
    name: string,
    {
      version = PROTOCOL_VERSION,
      code = opened.code,
      invited = true,
      entry = undefined as unknown,
      saved = null as SavedRoom | null,
    } = {},
  ) {
    const disk = disks.get(name) ?? {
      room: saved ?? (disks.size === 0 ? opened : null),
      matches: new Map(),
      hands: [],
    };
    disks.set(name, disk);
    const run = world.boot(name);
    const room = new Room(
      {
        ...run.services,
        version,
        store: {
          save: async (match) => void disk.matches.set(match.id, structuredClone(match)),
          remove: async (id) => void disk.matches.delete(id),
          archive: async (hand) => void disk.hands.push(hand),
        },
        bot: async ({ view }) => anyMove(view.legal),
        saveRoom: async (saved) => void (disk.room = structuredClone(saved)),
        loadMatch: async (id) => disk.matches.get(id) ?? null,
        loadGame: async (id) => games[id as 'duel'] ?? null,
        entryFor: async () => entry,
        botLevel: 'club',
        nameBot: (index) => ({ name: `Bot ${index}`, avatar: 'robot' }),
      },
      disk.room ?? { code, network: AUTOMATIC_NETWORK, secret: invited ? secretOf(opened.token) : undefined },
      { id: `id-${name}`, name, avatar: 'fox' },
    );
    return {
      ...run,
      name,
      disk,
      room,
      id: room.mesh.self,
      get sees() {
        return room.snapshot as OpenRoom;
      },
      get does() {
        return room.member!;
      },
      get table() {
        return this.sees.table?.snapshot;
      },
      /** The names of the members that it lists as here. */
      get company() {
        return (this.sees.members ?? []).filter(({ here }) => here).map(({ person }) => person.name);
      },
    };
  }
  type Phone = ReturnType<typeof phone>;

  /** The first opens the room, and the rest join in turn. */
  async function gather(count: number) {
    const phones: Phone[] = [];
    for (const name of 'ABCDEFGHIJKLMNOP'.slice(0, count)) {
      phones.push(phone(name));
      await world.until(() => phones.every(({ company }) => company.length === phones.length), 2000);
    }
    await world.pass(4000);
    return phones;
  }

  /** Everyone makes any legal move until it is done. */
  function playUntil(phones: Phone[], isDone: () => unknown) {
    return world.until(() => {
      for (const { sees, table } of phones) {
        if (table?.view?.legal.length && table.pending.length === 0) sees.table!.play(anyMove(table.view.legal));
      }
      return isDone();
    }, 600_000);
  }

  return { ...world, code: opened.code, phone, gather, playUntil };
}
