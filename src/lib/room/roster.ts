import type { Clock } from '$lib/net/clock';
import type { LinkMesh } from '$lib/net/link/link-mesh';
import type { DeviceId } from '$lib/net/mesh';
import { MOST_MEMBERS } from '$lib/table/setup';
import type { Announcement, Person, Plan, Presence } from './protocol';
import type { SavedRoom } from './saved-room';

const MOST_KNOWN = 2 * MOST_MEMBERS;
/** For this long a silent member keeps a place in the room, and is listed as away. */
export const PLACE_KEPT_FOR = 180_000;
export const GREETING_COUNTS_FOR = 6000;

export interface Known {
  device: DeviceId;
  order: number;
  person: Person | null;
  /** What it last announced. Null until then, and once it has left. */
  latest: { presence: Presence; plan: Plan } | null;
  heard: boolean;
  /** When its stream began, if it has yet to be heard since. */
  greetedAt: number;
  /** When it was last admitted or heard, in this run. */
  seenAt: number;
}

/** A member who is here now. */
export interface Present extends Presence {
  device: DeviceId;
}

/** Earliest joined first. Keys break ties. */
export function bySeniority(one: { order: number; device: DeviceId }, other: typeof one): number {
  return one.order - other.order || (one.device < other.device ? -1 : 1);
}

/** The other members that this device knows of, each of which the mesh keeps a link to. */
export class Roster {
  private readonly known = new Map<DeviceId, Known>();
  /** This device's place in the order of arrival. */
  ownOrder: number;

  constructor(
    private readonly clock: Clock,
    private readonly mesh: LinkMesh,
    saved: SavedRoom | null,
  ) {
    const isOwn = (saved?.device ?? mesh.self) === mesh.self;
    const last = Math.max(saved?.order ?? Infinity, ...(saved?.members ?? []).map(({ order }) => order));
    this.ownOrder = saved && isOwn ? saved.order : last + 1;
    for (const { device, order, person } of saved?.members ?? []) {
      if (device !== mesh.self) this.add(device, order, 'now').person = person;
    }
  }

  get all(): Known[] {
    return [...this.known.values()].sort(bySeniority);
  }

  /** A greeting stands in for the first heartbeat, so that nobody shows as away while arriving. */
  get linked(): Known[] {
    return this.all.filter(({ heard, greetedAt }) => heard || this.clock.now() - greetedAt < GREETING_COUNTS_FOR);
  }

  get present(): Present[] {
    return this.linked.flatMap(({ device, order, latest }) => (latest ? [{ ...latest.presence, order, device }] : []));
  }

  get(device: DeviceId): Known | undefined {
    return this.known.get(device);
  }

  hasPlace({ heard, seenAt }: Known): boolean {
    return heard || this.clock.now() - seenAt < PLACE_KEPT_FOR;
  }

  hasRoomFor(device: DeviceId): boolean {
    const others = this.all.filter((known) => known.device !== device && this.hasPlace(known));
    return others.length + 2 <= MOST_MEMBERS;
  }

  /** A device has passed the gate. If it is new, it comes after everyone known. */
  admit(device: DeviceId): void {
    const orders = [this.ownOrder, ...this.all.map(({ order }) => order)].filter(Number.isFinite);
    const known = this.known.get(device) ?? this.add(device, Math.max(0, ...orders) + 1, 'soon');
    known.greetedAt = this.clock.now();
    known.heard = this.mesh.health(device).heard;
    known.seenAt = this.clock.now();
  }

  setHeard(device: DeviceId, heard: boolean): void {
    const known = this.known.get(device);
    if (!known) return;
    known.heard = heard;
    known.greetedAt = -Infinity;
    if (known.latest) known.seenAt = this.clock.now();
  }

  /** Each member's own word about its order stands, so that all agree. Only the opener's place cannot be claimed. */
  receive(from: DeviceId, { presence, room }: Announcement, dial: 'now' | 'soon', removed: DeviceId[]): void {
    const sender = this.known.get(from);
    const plan = room?.plan ?? sender?.latest?.plan;
    if (!sender || !plan) return;
    sender.order = this.allowedOrder(from, presence.order);
    sender.person = presence.person;
    sender.latest = { presence, plan };
    for (const [device, order] of room?.members ?? []) {
      if (device === this.mesh.self || this.known.has(device) || removed.includes(device)) continue;
      this.add(device, this.allowedOrder(device, order), dial);
    }
  }

  markLeft(device: DeviceId): void {
    const known = this.known.get(device);
    if (known) Object.assign(known, { latest: null, heard: false, greetedAt: -Infinity, seenAt: -Infinity });
  }

  drop(device: DeviceId): void {
    this.known.delete(device);
    this.mesh.forget(device);
  }

  private allowedOrder(device: DeviceId, order: number): number {
    const hasOpener = this.ownOrder === 0 || this.all.some((known) => known.order === 0 && known.device !== device);
    return hasOpener ? Math.max(order, 1) : order;
  }

  private add(device: DeviceId, order: number, dial: 'now' | 'soon'): Known {
    if (this.known.size >= MOST_KNOWN) {
      const absent = [...this.known.values()].filter((known) => !known.heard && known.order > 0);
      const [longestAbsent] = absent.sort((one, other) => one.seenAt - other.seenAt || 0);
      if (longestAbsent) this.drop(longestAbsent.device);
    }
    const known: Known = {
      device,
      order,
      person: null,
      latest: null,
      heard: false,
      greetedAt: -Infinity,
      seenAt: -Infinity,
    };
    this.known.set(device, known);
    this.mesh.keep(device, dial);
    return known;
  }
}
