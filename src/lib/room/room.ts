import * as v from 'valibot';
import type { Cancel } from '$lib/net/clock';
import type { Admission, Credentials, GreetingFailure } from '$lib/net/link/greeting';
import { LinkMesh } from '$lib/net/link/link-mesh';
import type { DeviceId, Topic } from '$lib/net/mesh';
import type { NetworkSettings } from '$lib/net/network';
import type { Entrance } from '$lib/net/link/reception';
import type { Connection } from '$lib/net/transport';
import { invitedPass, isMembersPass, membersPass, relayKeyOf, secretOf } from './entry/keys';
import { Membership, type Own } from './membership';
import { Newcomer, type Obstacle } from './entry/newcomer';
import type { PairedSide } from './entry/pairing';
import { type Announcement, messageSchema, type Person, type RoomMessage } from './protocol';
import { GREETING_COUNTS_FOR, PLACE_KEPT_FOR, Roster } from './roster';
import type { SavedRoom } from './saved-room';
import type { RoomServices } from './context';
import type { RoomSnapshot } from './snapshot';
import { MOST_NAME_LENGTH, tidy } from './text';

/** Time for a goodbye to leave before the links are closed under it. */
const GOODBYE_WITHIN = 300;
/** Those who turn up this soon after us were here already, and have not just arrived. */
const ALREADY_HERE_FOR = 3000;

/** A room that this device has no memory of. */
export interface Visit {
  code: string;
  network: NetworkSettings;
  /** From the invite, unless that was a bare code. */
  secret?: string;
}

/** One device's side of a room: it keeps the gate, and gets the device in. */
export class Room {
  snapshot: RoomSnapshot = { phase: 'joining', obstacle: null };
  /** Null until this device is let in. All that a member can do is here. */
  member: Membership | null = null;
  readonly mesh: LinkMesh;
  private readonly roster: Roster;
  private readonly topic: Topic<RoomMessage>;
  private readonly listeners = new Set<(snapshot: RoomSnapshot) => void>();
  private newcomer: Newcomer | null = null;
  private own: Own;
  private enteredAt = 0;
  private settling = false;

  /** With a saved room, also a new one, it is open at once. A visit calls the code first. */
  constructor(
    private readonly services: RoomServices,
    readonly origin: SavedRoom | Visit,
    person: Person,
  ) {
    // One who was removed may have been let back in since, and only the room can say.
    const saved = 'token' in origin && !origin.plan.removed.includes(services.identity.id) ? origin : null;
    this.own = { person: tidyPerson(person), hidden: false, sitsOut: false };
    this.mesh = new LinkMesh(services, origin.code, {
      credentials: () => this.credentials(),
      admit: (device, credentials, entrance) => this.admit(device, credentials, entrance),
      refused: (device, failure) => this.refused(device, failure),
      serverChanged: () => this.serverChanged(),
      woke: () => this.member?.keeper.check(),
    });
    this.roster = new Roster(services.clock, this.mesh, saved);
    this.topic = this.mesh.open('room', {
      messageSchema,
      statusSchema: v.null(),
      receive: (from, message) => this.receive(from, message),
      status: () => null,
      receiveStatus() {},
      streamStarted: (device) => this.streamStarted(device),
      hearingChanged: (device, heard) => this.hearingChanged(device, heard),
    });
    if (saved) {
      const member = this.enter(saved);
      if (saved.openMatch !== null) void member.sitting.enter(saved.openMatch);
      this.snapshot = member.settle();
    } else {
      const hooks = { changed: () => this.changed(), gaveUp: (obstacle: Obstacle) => this.close(obstacle) };
      this.newcomer = new Newcomer(services, this.mesh, origin.code, hooks);
    }
  }

  subscribe(listener: (snapshot: RoomSnapshot) => void): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  update(change: Partial<Own>): void {
    this.own = { ...this.own, ...change, person: tidyPerson(change.person ?? this.own.person) };
    this.changed();
  }

  /** Links over a connection that was paired by hand. Null if that worked. */
  link(connection: Connection, side: PairedSide): Promise<GreetingFailure | null> {
    return new Promise((resolve) =>
      this.mesh.introduce(connection, side === 'answered' ? 'dialler' : 'answerer', (result) =>
        resolve('failure' in result ? result.failure : null),
      ),
    );
  }

  /** Says goodbye, which frees this device's place. It may come back as the member it was. */
  leave(): void {
    for (const { device } of this.roster.present) this.topic.send(device, { type: 'leave' });
    this.stop(null, true);
    this.services.clock.after(GOODBYE_WITHIN, () => this.mesh.close());
  }

  /** Goes without a word, as when the page closes. */
  close(obstacle: Obstacle | null = null): void {
    this.stop(obstacle, obstacle !== null);
    this.mesh.close();
  }

  private stop(obstacle: Obstacle | null, forGood: boolean): void {
    if (this.snapshot.phase === 'closed') return;
    this.newcomer?.stop();
    this.member?.close(forGood);
    this.newcomer = this.member = null;
    this.topic.close();
    this.publish({ phase: 'closed', obstacle });
  }

  private enter(saved: SavedRoom): Membership {
    this.newcomer?.stop();
    this.newcomer = null;
    this.enteredAt = this.services.clock.now();
    this.mesh.setRelayRole({ key: relayKeyOf(saved.token) });
    this.member = new Membership(this.services, this.mesh, this.roster, saved, {
      own: () => this.own,
      send: (to, message) => this.topic.send(to, message),
      changed: () => this.changed(),
    });
    return this.member;
  }

  private credentials(): Credentials {
    const { origin, member, mesh } = this;
    if (member) return { pass: membersPass(member.saved.token, mesh.self) };
    const secret = 'token' in origin ? secretOf(origin.token) : origin.secret;
    return { pass: secret === undefined ? null : invitedPass(secret, mesh.self), card: this.own.person };
  }

  private admit(device: DeviceId, { pass, card }: Credentials, entrance: Entrance): Admission {
    const { member, roster } = this;
    const known = roster.get(device) !== undefined;
    if (!member) return this.newcomer && (entrance === 'answered' || known) ? null : 'stranger';
    const { token } = member.saved;
    const isMember = pass === membersPass(token, device);
    if (member.plan.removed.includes(device)) return 'removed';
    if (isMembersPass(pass) && !isMember) return 'otherRoom';
    if (!isMember && !known && entrance !== 'called' && entrance !== 'paired') return 'stranger';
    if (member.plan.locked && !known && entrance !== 'answered') return 'locked';
    if (!roster.hasRoomFor(device)) return 'full';
    const isVouchedFor = isMember || known || entrance === 'paired' || pass === invitedPass(secretOf(token), device);
    return isVouchedFor || !member.hasStarted ? null : member.knocks.admit(device, card);
  }

  private refused(device: DeviceId | null, failure: GreetingFailure): void {
    const { member, roster } = this;
    if (!member) return;
    if (failure === 'weMustUpdate' || failure === 'theyMustUpdate') member.versionTrouble = failure;
    // One who is still welcome somewhere stays: the member in charge's plan will say otherwise if need be.
    const isShutOut = device !== null && roster.ownOrder > 0 && roster.present.length === 0;
    if (isShutOut && (failure === 'removed' || failure === 'full' || failure === 'weMustUpdate')) this.close(failure);
    this.changed();
  }

  private serverChanged(): void {
    this.newcomer?.serverChanged();
    this.member?.keeper.serverChanged();
    this.changed();
  }

  private streamStarted(device: DeviceId): void {
    this.roster.admit(device);
    this.member?.announceAgain(device);
    this.services.clock.after(GREETING_COUNTS_FOR, () => this.changed());
    this.changed();
  }

  private hearingChanged(device: DeviceId, heard: boolean): void {
    const wasMember = Boolean(this.roster.get(device)?.latest);
    this.roster.setHeard(device, heard);
    if (heard && wasMember) this.member?.keeper.checkSoon();
    if (!heard) this.services.clock.after(PLACE_KEPT_FOR, () => this.changed());
    this.changed();
  }

  private receive(from: DeviceId, message: RoomMessage): void {
    if (message.type === 'announce') this.receiveAnnouncement(from, message);
    else if (!this.member?.plan.removed.includes(from)) this.member?.receive(from, message);
    this.changed();
  }

  private receiveAnnouncement(from: DeviceId, announcement: Announcement): void {
    const { roster, mesh } = this;
    const isWelcome = this.member === null;
    if (isWelcome) {
      const order = announcement.room?.members.find(([device]) => device === mesh.self)?.[1];
      if (!announcement.room || order === undefined) return;
      roster.ownOrder = order;
      const { token, plan } = announcement.room;
      const { code, network } = this.origin;
      this.enter({
        muted: [],
        matches: [],
        ...('token' in this.origin && this.origin),
        version: 1,
        code,
        network,
        token,
        device: mesh.self,
        order,
        members: [],
        plan,
        openMatch: null,
        savedAt: 0,
      });
    }
    const { latest, person } = roster.get(from) ?? {};
    roster.receive(from, announcement, isWelcome ? 'now' : 'soon', this.member?.plan.removed ?? []);
    const isNew = person === null && announcement.presence.order > roster.ownOrder;
    if (latest === null && (isNew || this.services.clock.now() - this.enteredAt > ALREADY_HERE_FOR)) {
      this.member?.chat.add(from, announcement.presence.person, { kind: 'arrived' });
    }
  }

  /** Many changes at once are settled together. */
  private changed(): void {
    if (this.settling) return;
    this.settling = true;
    void Promise.resolve().then(() => {
      this.settling = false;
      if (this.newcomer) return this.publish({ phase: 'joining', obstacle: this.newcomer.obstacle });
      const snapshot = this.member?.settle();
      if (snapshot?.plan.removed.includes(this.mesh.self) && this.roster.ownOrder > 0) this.close('removed');
      else if (snapshot) this.publish(snapshot);
    });
  }

  private publish(snapshot: RoomSnapshot): void {
    this.snapshot = snapshot;
    for (const listener of [...this.listeners]) listener(snapshot);
  }
}

function tidyPerson({ id, name, avatar }: Person): Person {
  return { id, name: tidy(name, MOST_NAME_LENGTH), avatar };
}
