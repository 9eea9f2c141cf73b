import { pick } from '../../src/lib/core/random';
import type { Clock } from '../../src/lib/net/clock';
import { Identity } from '../../src/lib/net/identity';
import type { Mesh, Topic, TopicListener } from '../../src/lib/net/mesh';
import type { PlayedHand } from '../../src/lib/records/played-hand';
import { Room, type Visit } from '../../src/lib/room/room';
import type { SavedRoom } from '../../src/lib/room/saved-room';
import type { RoomServices } from '../../src/lib/room/context';
import type { Message, Status } from '../../src/lib/table/protocol';
import type { SavedMatch, Table } from '../../src/lib/table/table';
import { plainCurve } from '../support/net-world';
import type { World } from './world';

const TABLE_TOPIC = 'table:';

interface Disk {
  secret: Uint8Array;
  room: SavedRoom | null;
  matches: Map<string, SavedMatch>;
  hands: Map<string, PlayedHand>;
}

/** One run of the app, from opening the page to its crash. */
export interface Life {
  room: Room;
  clock: Clock;
  table: Table | null;
  tableSince: number;
  topics: Map<string, { topic: Topic<Message>; listener: TopicListener<Message, Status> }>;
}

/** A phone: the shipped room on a clock that can stop and a store that can fail. */
export class Device {
  key = '';
  disk: Disk;
  life: Life | null = null;
  writes: 'sound' | 'slow' | 'failing' = 'sound';
  /** Rises whenever the store fails to keep something. */
  lapses = 0;
  /** The timers that came due while it was frozen. */
  private held: (() => void)[] | null = null;

  constructor(
    private readonly world: World,
    readonly name: string,
    private readonly invite: Visit,
    room: SavedRoom | null,
  ) {
    this.disk = { ...this.emptyDisk(), room };
    world.devices.push(this);
  }

  get isAwake() {
    return this.life !== null && this.held === null;
  }

  get inRoom() {
    const snapshot = this.life?.room.snapshot;
    return snapshot?.phase === 'open' ? snapshot : null;
  }

  get atTable() {
    return this.life?.table?.snapshot ?? null;
  }

  /** What its table would say in a heartbeat just now. */
  statusAt(match: string, to: string) {
    return this.life?.topics.get(match)?.listener.status(to) ?? null;
  }

  boot() {
    const { world, name } = this;
    const born = world.time.now;
    const clock: Clock = {
      now: () => world.time.now - born,
      date: () => world.time.now,
      after: (milliseconds, action) => {
        let wanted = true;
        const run = () => wanted && this.life?.clock === clock && (this.held ? this.held.push(run) : action());
        const cancel = world.time.after(milliseconds, run);
        return () => {
          wanted = false;
          cancel();
        };
      },
    };
    const origin = this.disk.room ?? this.invite;
    const room = new Room(this.services(clock), origin, { id: name, name, avatar: 'fox' });
    const life: Life = { room, clock, table: null, tableSince: born, topics: new Map() };
    this.life = life;
    this.held = null;
    this.key = room.mesh.self;
    world.name(this.key, name);
    this.tap(life, room.mesh);
    room.subscribe(() => this.follow(life));
    for (const observer of world.observers) observer.booted?.(this);
  }

  crash() {
    this.life = null;
  }

  freeze() {
    this.held ??= [];
  }

  thaw() {
    const due = this.held ?? [];
    this.held = null;
    for (const run of due) this.world.time.after(0, run);
  }

  /** As in another browser: a new key, and nothing stored. */
  wipe() {
    this.disk = this.emptyDisk();
    this.lapses++;
  }

  private emptyDisk(): Disk {
    return { secret: this.world.randomBytes(32), room: null, matches: new Map(), hands: new Map() };
  }

  private services(clock: Clock): RoomServices {
    const { world, disk } = this;
    const { randomBytes, game, positions } = world;
    // A write that is reported as failed may have been made, and one cut short by a crash is not.
    const write = (change: () => unknown) =>
      new Promise<void>((resolve, reject) =>
        clock.after(this.writes === 'slow' ? world.between(200, 2500) : world.between(1, 15), () => {
          const failed = this.writes === 'failing';
          if (!failed || world.chance(25)) change();
          if (!failed) return resolve();
          this.lapses++;
          reject(new Error('The disk is full.'));
        }),
      );
    return {
      clock,
      randomBytes,
      identity: new Identity(disk.secret, randomBytes, plainCurve),
      transport: world.network.transport(this.name, clock),
      handshaker: world.network.handshaker(this.name, clock),
      relay: world.relay.access(this.name, clock),
      store: {
        save: (match) =>
          write(() => {
            disk.matches.set(match.id, match);
            for (const observer of world.observers) observer.stored?.(this, match);
          }),
        remove: (id) => write(() => disk.matches.delete(id)),
        archive: (hand) => write(() => disk.hands.set(`${hand.matchId} ${hand.number}`, hand)),
      },
      saveRoom: (room) => write(() => (disk.room = room)),
      loadMatch: async (id) => structuredClone(disk.matches.get(id) ?? null),
      loadGame: async () => game,
      entryFor: async () => undefined,
      bot: ({ view }) =>
        new Promise((resolve) =>
          clock.after(world.between(20, 400), () => resolve(positions.choose(view, pick(view.legal, world.random)))),
        ),
      botLevel: 'club',
      nameBot: (index) => ({ name: `bot${index}`, avatar: 'robot' }),
    };
  }

  private follow(life: Life) {
    const table = this.inRoom?.table ?? null;
    if (table === life.table) return;
    life.table = table;
    life.tableSince = this.world.time.now;
    const show = (snapshot: Table['snapshot']) => this.world.observers.forEach((each) => each.shown?.(this, snapshot));
    table?.subscribe(show);
    if (table) show(table.snapshot);
  }

  private tap(life: Life, mesh: Mesh) {
    const { observers } = this.world;
    const open = mesh.open.bind(mesh);
    const openTable = (name: string, listener: TopicListener<Message, Status>): Topic<Message> => {
      const match = name.slice(TABLE_TOPIC.length);
      const topic = open<Message, Status>(name, {
        ...listener,
        receive: (from, message) => {
          for (const observer of observers) observer.arriving?.(this, match, from, message);
          listener.receive(from, message);
        },
      });
      life.topics.set(match, { topic, listener });
      return {
        close: topic.close,
        send: (to, message) => {
          for (const observer of observers) observer.sent?.(this, match, to, message);
          topic.send(to, message);
        },
      };
    };
    mesh.open = ((name: string, listener: never) =>
      name.startsWith(TABLE_TOPIC) ? openTable(name, listener) : open(name, listener)) as Mesh['open'];
  }
}
