import { seededRandom } from '$lib/core/random';
import type { Cancel } from '$lib/net/clock';
import type { Problem } from '$lib/core/problem';
import type { LinkMesh } from '$lib/net/link/link-mesh';
import type { DeviceId } from '$lib/net/mesh';
import type { MatchSetup } from '$lib/table/table';
import { Chat } from './chat';
import { CodeKeeper } from './entry/code-keeper';
import type { Context, RoomServices } from './context';
import { Drafts } from './drafts';
import { Leftovers } from './leftovers';
import { Knocks } from './entry/knocks';
import { Matchmaker } from './matchmaker';
import {
  type Announcement,
  type EndedMatches,
  MOST_REMOVED,
  type Person,
  type Plan,
  type Presence,
  type Reaction,
  type RoomMessage,
} from './protocol';
import { bySeniority, type Present, type Roster } from './roster';
import type { SavedRoom } from './saved-room';
import { SeatRequests } from './seat-requests';
import { seatingOf, starterOf, withMove, withShuffle } from './seating';
import { SpareAddress } from './entry/spare-address';
import { Sitting } from './sitting';
import { listMembers, type OpenRoom } from './snapshot';
import { tablesOf } from './tables';
import { MOST_CHAT_LENGTH, tidy } from './text';

/** After a reload, a member waits this long to hear from its seniors before it takes the lead. */
const SETTLE_FOR = 3000;
/** Time for the news to reach a removed member before its link is cut. */
const CUT_AFTER = 1000;

/** What the player controls about themself. */
export interface Own {
  person: Person;
  hidden: boolean;
  sitsOut: boolean;
}

export interface MembershipHooks {
  own(): Own;
  send(to: DeviceId, message: RoomMessage): void;
  changed(): void;
}

/** This device's life in a room once it is let in: what it announces, what it may do, and what it keeps. */
export class Membership {
  plan: Plan;
  versionTrouble: OpenRoom['versionTrouble'] = null;
  readonly keeper: CodeKeeper;
  readonly chat: Chat;
  readonly sitting: Sitting;
  readonly drafts: Drafts;
  readonly matchmaker: Matchmaker;
  readonly seatRequests: SeatRequests;
  private readonly leftovers: Leftovers;
  readonly knocks: Knocks;
  private readonly spareAddress: SpareAddress;
  private problem: Problem | null = null;
  private settled = false;
  private readonly cancelSettling: Cancel;
  private readonly announced = new Map<DeviceId, { presence: string; room: string; ended: string }>();
  private stored = '';

  constructor(
    private readonly services: RoomServices,
    private readonly mesh: LinkMesh,
    private readonly roster: Roster,
    readonly saved: SavedRoom,
    private readonly hooks: MembershipHooks,
  ) {
    const { send, changed } = hooks;
    const report = (problem: Problem): void => {
      this.problem = problem;
      changed();
    };
    const context: Context = { services, mesh, self: mesh.self, present: () => this.present, send, report, changed };
    const { code, token } = saved;
    this.plan = saved.plan;
    this.keeper = new CodeKeeper(services, mesh, {
      code,
      token,
      changed,
      hasOthers: () => roster.ownOrder > 0 || roster.all.length > 0,
    });
    this.knocks = new Knocks(services.clock, mesh, {
      inCharge: () => this.inCharge,
      present: () => this.present.map(({ device }) => device),
      changed,
    });
    this.spareAddress = new SpareAddress(services, mesh, saved);
    this.chat = new Chat(services.clock, mesh.self, saved.muted);
    this.sitting = new Sitting(context, saved.matches, saved.ended ?? [], saved.over ?? []);
    this.drafts = new Drafts(context, this.sitting, { ...saved.drafts });
    this.leftovers = new Leftovers(context, this.sitting);
    this.matchmaker = new Matchmaker(context, this.sitting);
    this.seatRequests = new SeatRequests(context, this.sitting);
    this.cancelSettling = services.clock.after(SETTLE_FOR, () => {
      this.settled = true;
      changed();
    });
  }

  get present(): Present[] {
    const own = { ...this.presence, device: this.mesh.self };
    return [own, ...this.roster.present.filter(({ device }) => !this.plan.removed.includes(device))].sort(bySeniority);
  }

  get isInCharge(): boolean {
    return this.inCharge === this.mesh.self;
  }

  /** A room that was stored before its plan said so has its matches to show for it. */
  get hasStarted(): boolean {
    return this.plan.started === true || this.sitting.matches.length > 0 || tablesOf(this.present).length > 0;
  }

  private get codeTrouble(): OpenRoom['codeTrouble'] {
    const state = this.mesh.serverState;
    if (state === 'slow' || state === 'waking') return state;
    return state === 'unreachable' ? 'noBroker' : this.keeper.state === 'taken' ? 'taken' : null;
  }

  private get presence(): Presence {
    const { place: at, withdrawn } = this.sitting;
    const draft = this.drafts.progress;
    const place = at?.role === 'playing' && draft ? { ...at, draft } : at;
    return { ...this.hooks.own(), order: this.roster.ownOrder, wish: this.matchmaker.wish, place, withdrawn };
  }

  /** The earliest-joined member that this device hears. */
  private get inCharge(): DeviceId | null {
    const [{ device, order }] = this.present;
    return device !== this.mesh.self || order === 0 || this.settled ? device : null;
  }

  /** Only the member in charge may. */
  changePlan(change: Partial<Omit<Plan, 'version'>>): void {
    if (this.isInCharge) this.adopt({ ...this.plan, ...change, version: this.plan.version + 1 });
  }

  moveToSeat(device: DeviceId, seat: number): void {
    this.changePlan({ placed: withMove(seatingOf(this.plan, this.present), device, seat) });
  }

  shuffleSeats(): void {
    const seed = this.services.randomBytes(4).reduce((sum, byte) => sum * 256 + byte, 0);
    this.changePlan({ placed: withShuffle(seatingOf(this.plan, this.present), seededRandom(seed)) });
  }

  /** The opener cannot be removed, and so can always take the room back. */
  remove(device: DeviceId): void {
    if (device === this.mesh.self || this.roster.get(device)?.order === 0) return;
    this.changePlan({ removed: [...this.plan.removed, device].slice(-MOST_REMOVED) });
  }

  start(): void {
    this.matchmaker.start(this.plan.terms, seatingOf(this.plan, this.present), this.plan.rotates);
  }

  /** False if there was nothing to say, or it came too fast. */
  say(input: string): boolean {
    const text = tidy(input, MOST_CHAT_LENGTH);
    return text !== '' && this.speak({ type: 'chat', text });
  }

  react(reaction: Reaction): boolean {
    return this.speak({ type: 'react', reaction });
  }

  mute(device: DeviceId, muted: boolean): void {
    this.chat.mute(device, muted);
    this.hooks.changed();
  }

  receive(from: DeviceId, message: RoomMessage): void {
    const person = this.roster.get(from)?.person;
    if (message.type === 'chat' || message.type === 'react') {
      if (person) this.record(from, person, message);
    } else if (message.type === 'leave') {
      if (person) this.chat.add(from, person, { kind: 'left' });
      this.roster.markLeft(from);
      this.seatRequests.release(from);
    } else if (message.type === 'ended') {
      this.leftovers.receive(from, message);
    } else if (message.type === 'refuseSeat') {
      this.sitting.refused(from, message.matchId);
    } else {
      this.matchmaker.receive(from, message);
    }
  }

  /** It may have lost what it was told. */
  announceAgain(device: DeviceId): void {
    this.announced.delete(device);
  }

  /** Acts on all that has changed, tells the others, and gives the new state. */
  settle(): OpenRoom {
    this.followPlan();
    const { isInCharge } = this;
    if (!this.plan.started && this.hasStarted) this.changePlan({ started: true });
    this.keeper.lead(isInCharge, this.present.length > 1);
    this.spareAddress.standAt(this.present.findIndex(({ device }) => device === this.mesh.self));
    this.sitting.review();
    this.drafts.review();
    this.matchmaker.review(isInCharge);
    this.seatRequests.review();
    this.leftovers.review();
    // A player who is in another app cannot be asked.
    if (this.hooks.own().hidden) this.sitting.table?.keepWaiting();

    const { present, plan, sitting, matchmaker, chat, inCharge } = this;
    const tables = tablesOf(present);
    const starting = matchmaker.isStarting || sitting.opening !== null;
    const isOurs = ({ members }: MatchSetup): boolean => members.some(({ device }) => device === this.mesh.self);
    this.announce();
    this.store();
    return {
      phase: 'open',
      members: listMembers(present, this.roster).filter(({ device }) => !plan.removed.includes(device)),
      inCharge,
      starter: inCharge && starterOf(present),
      plan,
      seating: seatingOf(plan, present),
      tables,
      expectedAt:
        (!starting && tables.find(({ setup }) => isOurs(setup) && !sitting.matches.includes(setup.id))) || null,
      codeTrouble: this.codeTrouble,
      knocks: this.knocks.toAnswer,
      versionTrouble: this.versionTrouble,
      table: sitting.table,
      draft: this.drafts.open,
      starting,
      matches: sitting.matches,
      ended: sitting.ended,
      seatRequest: sitting.request,
      seatClaims: this.seatRequests.claims,
      challenged: matchmaker.challenged,
      challenging: matchmaker.challenging,
      chat: chat.lines,
      muted: chat.muted,
      problem: this.problem,
    };
  }

  /** `forGood`: the player chose to leave, so a later visit does not go back to the table. */
  close(forGood: boolean): void {
    this.cancelSettling();
    this.keeper.lead(false, false);
    this.spareAddress.close();
    this.knocks.close();
    this.matchmaker.close();
    this.leftovers.close();
    this.sitting.leave();
    if (forGood) this.store();
  }

  private speak(message: Extract<RoomMessage, { type: 'chat' | 'react' }>): boolean {
    if (!this.record(this.mesh.self, this.hooks.own().person, message)) return false;
    for (const { device } of this.roster.present) this.hooks.send(device, message);
    this.hooks.changed();
    return true;
  }

  private record(from: DeviceId, person: Person, message: Extract<RoomMessage, { type: 'chat' | 'react' }>): boolean {
    if (message.type === 'react') return this.chat.add(from, person, { kind: 'reaction', reaction: message.reaction });
    return message.text !== '' && this.chat.add(from, person, { kind: 'text', text: message.text });
  }

  /**
   * Everyone takes the member in charge's plan. A member in charge who was away first takes any newer one from the member next
   * in line, who led meanwhile and so does not go back to an older one.
   */
  private followPlan(): void {
    const [first, second] = this.present.map(({ device }) => device);
    const { self } = this.mesh;
    const offered = this.roster.get(first === self ? second : first)?.latest?.plan;
    if (!offered || offered === this.plan) return;
    const newer = offered.version - this.plan.version;
    if (first === self ? newer > 0 : second !== self || newer >= 0) this.adopt(offered);
  }

  private adopt(plan: Plan): void {
    for (const device of plan.removed.filter((removed) => !this.plan.removed.includes(removed))) {
      const person = this.roster.get(device)?.person;
      if (person) this.chat.add(device, person, { kind: 'removed' });
      this.seatRequests.release(device);
      this.services.clock.after(CUT_AFTER, () => this.plan.removed.includes(device) && this.roster.drop(device));
    }
    this.plan = plan;
    this.hooks.changed();
  }

  private announce(): void {
    const { linked } = this.roster;
    const members = linked.filter(({ device }) => !this.plan.removed.includes(device));
    const { presence } = this;
    const room: Announcement['room'] = {
      members: members.map(({ device, order }) => [device, order]),
      plan: this.plan,
      token: this.saved.token,
    };
    const ended: EndedMatches = { type: 'ended', ended: this.sitting.ended, over: this.sitting.over };
    const told = { presence: JSON.stringify(presence), room: JSON.stringify(room), ended: JSON.stringify(ended) };
    for (const { device } of linked) {
      const last = this.announced.get(device);
      if (last?.room !== told.room) this.hooks.send(device, { type: 'announce', presence, room });
      else if (last.presence !== told.presence) this.hooks.send(device, { type: 'announce', presence });
      if (last?.ended !== told.ended && ended.ended.length > 0) this.hooks.send(device, ended);
      this.announced.set(device, told);
    }
  }

  private store(): void {
    const { roster, plan, sitting, services } = this;
    const room: SavedRoom = {
      ...this.saved,
      device: this.mesh.self,
      order: roster.ownOrder,
      members: roster.all.map(({ device, order, person }) => ({ device, order, person })),
      plan,
      muted: this.chat.muted,
      matches: sitting.matches,
      ended: sitting.ended,
      over: sitting.over,
      drafts: this.drafts.kept,
      openMatch: sitting.place?.role === 'done' && sitting.opening === null ? null : sitting.matchId,
    };
    const text = JSON.stringify(room);
    if (text === this.stored) return;
    this.stored = text;
    // A room that could not be stored still works, and the next change tries again.
    services.saveRoom({ ...room, savedAt: services.clock.date() }).catch(() => (this.stored = ''));
  }
}
