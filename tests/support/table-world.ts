import type { Game } from '../../src/lib/games/game';
import type { Checked } from '../../src/lib/core/problem';
import { pick } from '../../src/lib/core/random';
import { LinkMesh } from '../../src/lib/net/link/link-mesh';
import type { Mesh, Topic } from '../../src/lib/net/mesh';
import { soloMesh } from '../../src/lib/net/solo-mesh';
import type { PlayedHand } from '../../src/lib/records/played-hand';
import * as alone from '../../src/lib/table/alone';
import type { HostExtras } from '../../src/lib/table/arrival';
import * as together from '../../src/lib/table/open';
import type { Message } from '../../src/lib/table/protocol';
import type { MatchSetup, Member, SavedMatch, Table, TableServices } from '../../src/lib/table/table';
import { makeWorld, type World } from './net-world';

const OPEN_GATE = {
  credentials: () => ({ pass: null }),
  admit: () => null,
  refused() {},
  serverChanged() {},
  woke() {},
};

/** Seats 1, 3 and 4 hold no point card, and are asked in that order whether to throw the hand in. */
export const WEAK_HAND = {
  version: 1,
  game: 'mighty',
  rules: 'standard',
  dealer: 0,
  hands: [
    'SA SK SQ SJ ST HA HK HQ HJ HT',
    'S2 S3 S4 S5 S6 S7 S8 S9 H2 H3',
    'DA DK DQ DJ DT CA CK CQ CJ CT',
    'H4 H5 H6 H7 H8 H9 D2 D3 D4 D5',
    'D6 D7 D8 D9 C2 C3 C4 C5 C6 C7',
  ],
  kitty: 'C8 C9 JK',
  moves: [],
};

export function value<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new Error(`Refused: ${JSON.stringify(checked.problem)}`);
  return checked.value;
}

export function bot(id: string): Member {
  return { id, name: id, avatar: 'robot', bot: 'novice', device: null };
}

/** One person's phone: its store outlives a reload, and all that its table hears and shows is kept for the test. */
export class Phone {
  readonly saved = new Map<string, SavedMatch>();
  readonly history = new Map<string, PlayedHand>();
  readonly received: { from: string; message: Message }[] = [];
  readonly snapshots: Table['snapshot'][] = [];
  writesFail = false;
  autoplay = false;
  /** Stands for altered code: rewrites what this phone's table sends. */
  tamper = (_to: string, message: Message): Message => message;
  table!: Table;
  topic!: Topic<Message>;
  services!: TableServices;
  life!: ReturnType<World['boot']>;
  links: LinkMesh | null = null;

  constructor(
    private readonly world: World,
    readonly name: string,
    readonly game: Game,
    private readonly solo = false,
  ) {
    this.boot();
  }

  get id() {
    return this.services.mesh.self;
  }

  get member(): Member {
    return { id: this.name, name: this.name, avatar: 'cat', bot: null, device: this.id };
  }

  get now() {
    return this.table.snapshot;
  }

  get isToMove() {
    return (this.now.view?.legal.length ?? 0) > 0 && this.now.pending.length === 0;
  }

  boot() {
    const { world } = this;
    this.life = world.boot(this.name);
    const { clock, randomBytes } = this.life.services;
    this.links = this.solo ? null : new LinkMesh(this.life.services, 'room', OPEN_GATE);
    const write = (change: () => void) =>
      new Promise<void>((resolve, reject) =>
        clock.after(2, () => (this.writesFail ? reject(new Error('full')) : resolve(change()))),
      );
    this.services = {
      clock,
      randomBytes,
      mesh: this.tapped(this.links ?? soloMesh()),
      store: {
        save: (match) => write(() => void this.saved.set(match.id, structuredClone(match))),
        remove: (id) => write(() => void this.saved.delete(id)),
        archive: (hand) => write(() => void this.history.set(`${hand.matchId} ${hand.number}`, structuredClone(hand))),
      },
      bot: ({ view }) => new Promise((resolve) => clock.after(20, () => resolve(pick(view.legal, world.random)))),
    };
  }

  host(setup: MatchSetup, extras?: HostExtras) {
    return this.sit((this.solo ? alone : together).hostMatch(this.services, this.game, setup, extras));
  }

  join(setup: MatchSetup, host: string, entries?: Record<string, unknown>) {
    return this.sit(together.joinMatch(this.services, this.game, setup, host, entries));
  }

  resume() {
    return this.sit((this.solo ? alone : together).resumeMatch(this.services, this.game, [...this.saved.values()][0]));
  }

  /** The page dies without a word. */
  crash() {
    this.life.freeze();
  }

  setAutoplay(on: boolean) {
    this.autoplay = on;
    this.playIfAsked();
  }

  private playIfAsked() {
    if (this.autoplay && this.isToMove) this.table.play(pick(this.now.view!.legal, this.world.random));
  }

  private sit(opened: Checked<Table>) {
    this.table = value(opened);
    this.table.subscribe((snapshot) => {
      this.snapshots.push(snapshot);
      this.playIfAsked();
    });
    return this.table;
  }

  private tapped(mesh: Mesh): Mesh {
    return {
      self: mesh.self,
      health: (device) => mesh.health(device),
      redial: (device) => mesh.redial(device),
      sign: (text) => mesh.sign(text),
      isSigned: (text, signature, signer) => mesh.isSigned(text, signature, signer),
      sealTo: (device, plain) => mesh.sealTo(device, plain),
      unseal: (sealed) => mesh.unseal(sealed),
      open: (name, listener) => {
        const topic = mesh.open(name, {
          ...listener,
          receive: (from, message) => {
            this.received.push({ from, message: message as Message });
            listener.receive(from, message);
          },
        });
        this.topic = topic as Topic<Message>;
        return {
          ...topic,
          send: (to, message) => topic.send(to, this.tamper(to, message as Message) as typeof message),
        };
      },
    };
  }
}

export function setupFor(game: Game, people: Member[], changes: Partial<MatchSetup> = {}): MatchSetup {
  const { options = Object.values(game.presets)[0] } = changes;
  const free = Math.max(0, game.seats(options) - people.length);
  const bots = Array.from({ length: free }, (_, index) => bot(`bot${index}`));
  const members = [...people, ...bots];
  return { id: 'match', game: game.id, options, length: 1, turnSeconds: null, members, firstDealer: 0, ...changes };
}

/** Phones that are all linked, with no table open yet. */
export async function linkedPhones(game: Game, count: number, seed = 1) {
  const world = makeWorld(seed);
  const phones: Phone[] = [];
  const link = (phone: Phone) => {
    for (const other of phones) {
      phone.links!.keep(other.id, 'now');
      other.links!.keep(phone.id, 'soon');
    }
  };
  const addPhone = (name: string, rules = game) => {
    const phone = new Phone(world, name, rules);
    link(phone);
    phones.push(phone);
    return phone;
  };
  const reload = (phone: Phone) => {
    phone.crash();
    phone.boot();
    for (const other of phones) phone.links!.keep(other.id, 'now');
    phone.resume();
  };
  for (const name of ['ann', 'bo', 'cy', 'di', 'ed', 'flo', 'gus'].slice(0, count)) addPhone(name);
  await world.pass(300);
  return { ...world, phones: [...phones], addPhone, reload };
}

/** A match among `count` people, hosted by the first, dealt and on every screen. */
export async function seatedPhones(game: Game, count: number, changes: Partial<MatchSetup> = {}, seed = 1) {
  const world = await linkedPhones(game, count, seed);
  const [host, ...guests] = world.phones;
  const members = world.phones.map((phone) => phone.member);
  const setup = setupFor(game, members, changes);
  host.host(setup);
  for (const guest of guests) guest.join(setup, host.id);
  await world.until(() => world.phones.every((phone) => phone.now.view), 2000);
  /** Everyone plays until the host's view shows so many moves, and then all is still. */
  const playTo = async (moves: number, players = world.phones) => {
    for (let last = -1; ; await world.pass(100)) {
      const made = players[0].now.view!.publicMoves;
      const mover = players.find((phone) => phone.isToMove);
      if (made >= moves && made === last && mover) return mover;
      if (players[0].now.ended) throw new Error('The match ended first.');
      if (made < moves) mover?.table.play(pick(mover.now.view!.legal, world.random));
      last = made;
    }
  };
  const playOut = async (players = world.phones) => {
    for (const phone of players) phone.setAutoplay(true);
    await world.until(() => players.every((phone) => phone.now.result?.played), 300_000);
    await world.pass(50);
    for (const phone of players) phone.setAutoplay(false);
  };
  return { ...world, setup, playTo, playOut };
}
