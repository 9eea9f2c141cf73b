import type { Game } from '$lib/games/game';
import type { DeviceId, Topic, TopicListener } from '$lib/net/mesh';
import { Client } from './client/client';
import { type Context, currentMembers, takesPart } from './context';
import { Contributor } from './client/contributor';
import { MatchWriter } from './store/match-writer';
import type { MatchData } from './store/match-data';
import type { HostRole, HostRoleOwner } from './host/host-role';
import { Peers } from './peers';
import type { Farewell, Message, Status } from './protocol';
import type { Vault } from './sealing';
import { Snapshots, type Condition } from './client/snapshot';
import type { TableServices, TableSnapshot, SavedMatch } from './table';

export type Conclusion = Farewell | { reason: 'finished' };

export interface SessionParts {
  services: TableServices;
  game: Game;
  matchData: MatchData;
  vault: Vault;
  alone: boolean;
}

/** One device's side of a match: hands each message to the part it concerns, and publishes what comes of it. */
export abstract class Session<OwnOffice extends HostRole = HostRole> {
  readonly context: Context;
  readonly client: Client;
  readonly hostRole: OwnOffice;
  protected topic: Topic<Message> | null = null;
  protected host: DeviceId | null = null;
  protected ending: Conclusion | null = null;
  protected closed = false;
  /** The end is known, and waits its turn to be shown. Others leaving the table are then no trouble. */
  private concluding = false;
  private readonly contributor: Contributor;
  private readonly snapshots: Snapshots;
  private publish: ((snapshot: TableSnapshot) => void) | null = null;

  constructor(
    { services, game, matchData, vault, alone }: SessionParts,
    makeOffice: new (context: Context, owner: HostRoleOwner) => OwnOffice,
  ) {
    const { clock, mesh, store } = services;
    const { self } = mesh;
    const peers = new Peers(mesh, clock);
    const writer = new MatchWriter(store, clock, mesh, {
      saved: () => savedMatch(matchData, clock.date()),
      reliedOn: !alone,
      settled: () => this.review(),
    });
    const send = (to: DeviceId, message: Message): void => {
      if (peers.isPresent(to)) this.topic?.send(to, message);
    };
    const bot: TableServices['bot'] = (request) => services.bot(request);
    const seats = game.seats(matchData.setup.options);
    this.context = { ...services, bot, self, game, seats, matchData, vault, writer, peers, send, alone };
    this.client = new Client(this.context, {
      shown: (events) => this.show(events),
      finishing: () => void (this.concluding = true),
      finished: (archived) => this.end({ reason: 'finished' }, archived),
    });
    this.hostRole = new makeOffice(this.context, {
      changed: () => this.review(),
      stopped: () => this.conclude({ reason: 'stopped' }),
    });
    this.contributor = new Contributor(this.context);
    this.snapshots = new Snapshots(this.context, this.client);
  }

  get ended(): boolean {
    return this.ending !== null || this.closed;
  }

  begin(publish: (snapshot: TableSnapshot) => void): void {
    const { writer, matchData, mesh } = this.context;
    this.publish = publish;
    this.topic = mesh.open(`table:${matchData.setup.id}`, this.listener());
    if (!matchData.opening) writer.save();
    this.hostRole.begin();
    this.host = this.hostRole.currentHost();
    this.client.recall();
    this.review();
  }

  close(): void {
    this.closed = true;
    this.hostRole.resign();
    this.context.writer.close();
    this.closeTopic();
  }

  /** Looks over all that time or a message may have changed. */
  review(): void {
    if (this.ended || this.concluding) return;
    this.hostRole.review();
    this.host = this.hostRole.currentHost();
    this.reviewed();
    this.client.requests.review(this.host);
    this.show([]);
  }

  protected abstract listener(): TopicListener<Message, Status>;
  protected abstract condition(): Condition;
  protected reviewed(): void {}

  protected closeTopic(): void {
    this.topic?.close();
  }

  protected receive(from: DeviceId, message: Message): void {
    if (this.ended) return;
    this.dispatch(from, message);
    this.review();
  }

  protected dispatch(from: DeviceId, message: Message): void {
    const { client, contributor } = this;
    if (message.type === 'call') contributor.bringEntries(from, message);
    else if (message.type === 'ask') contributor.offerBytes(from, message);
    else if (message.type === 'update') client.receiveUpdate(from, message.update);
    else if (message.type === 'reveal') client.receiveReveal(message.reveal);
    else if (message.type === 'refusal') client.receiveRefusal(message);
    else this.hostRole.receive(from, message);
  }

  protected conclude(farewell: Farewell): void {
    this.concluding = true;
    this.client.inOrder(() => this.end(farewell));
  }

  protected end(ending: Conclusion, archived = Promise.resolve(true)): void {
    if (this.ended) return;
    const { writer, matchData } = this.context;
    this.ending = ending;
    this.hostRole.resign();
    this.client.requests.refuse(null);
    writer.close();
    // A last hand that could not be archived stays in the saved match, and is tried again on resuming.
    void archived.then((safe) => (safe ? writer.erase(matchData.setup.id) : undefined));
    this.reviewed();
    this.show([]);
  }

  private show(events: unknown[]): void {
    if (this.closed) return;
    const { ending, host } = this;
    const sequel = ending?.reason === 'voided' ? ending.sequel : null;
    const snapshot = this.snapshots.next({ ...this.condition(), host, ended: ending?.reason ?? null, sequel }, events);
    if (snapshot) this.publish?.(snapshot);
  }
}

/** Null for a spectator, who has nothing to go on with. */
function savedMatch(matchData: MatchData, savedAt: number): SavedMatch | null {
  const { device: self, setup, opening, offers } = matchData;
  if (!takesPart(matchData, self) && offers.length === 0) return null;
  const people = currentMembers(matchData).filter(({ device }) => device !== null);
  const own = people.find(({ device }) => device === self);
  return {
    id: setup.id,
    game: setup.game,
    savedAt,
    hand: (opening?.sheet ?? setup.sheet ?? []).length + 1,
    length: setup.length,
    others: people.filter((person) => person !== own).map(({ name }) => name),
    data: { ...matchData },
  };
}
