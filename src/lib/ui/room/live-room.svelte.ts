import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import type { NetworkSettings } from '$lib/net/network';
import type { PlayedHand } from '$lib/records/played-hand';
import type { ChatLine } from '$lib/room/chat';
import { makeInvite } from '$lib/room/entry/invite';
import { secretOf } from '$lib/room/entry/keys';
import type { Membership } from '$lib/room/membership';
import type { Room } from '$lib/room/room';
import type { OpenRoom, RoomMember, RoomSnapshot } from '$lib/room/snapshot';
import { m } from '$lib/paraglide/messages';
import { nameOf } from '../app/players';
import { watchTable } from './watch-table';
import type { RoomGame } from './games';
import { linkTo } from '$lib/ui/app/links';

/** A room as the screen shows it. */
export class LiveRoom {
  readonly room: Room;
  snapshot: RoomSnapshot;
  /** The latest state while it was open, so that a screen on its way out still has one to read. */
  open: OpenRoom | null = $state.raw(null);
  /** Where phones find the app, if not at this page's own address. */
  lanAddress: string | undefined = $state();
  chatOpen = $state(false);
  pairingOpen = $state(false);
  /** Whether chat stays off the screen until it is opened. */
  quiet = $state(false);
  /** The number of the last line of chat that the player has seen. */
  readUpTo = $state(0);
  /** The hands of a finished match whose address was opened. */
  finished: PlayedHand[] | null = $state.raw(null);
  /** An address that would take the player from their table, until they have said whether to go. */
  leavingFor: string | null = $state(null);
  hasAgreedToLeave = false;
  /** The first is the game at the opener's table. */
  readonly games: RoomGame[];
  readonly network: NetworkSettings;
  /** Known from when this device is let in. */
  #secret = '';
  readonly #unsubscribe: Cancel;
  readonly #table = $derived(this.open?.table);
  readonly #watched = $derived(this.#table && watchTable(this.#table));

  constructor(room: Room, network: NetworkSettings, games: RoomGame[]) {
    this.games = games;
    this.room = room;
    this.network = network;
    this.snapshot = $state.raw(room.snapshot);
    this.#show(room.snapshot);
    this.#unsubscribe = room.subscribe((snapshot) => this.#show(snapshot));
  }

  get code(): string {
    return this.room.origin.code;
  }

  get self(): DeviceId {
    return this.room.mesh.self;
  }

  /** All that a member can do. Null once the room has closed. */
  get does(): Membership | null {
    return this.room.member;
  }

  get me(): RoomMember | undefined {
    return this.memberOf(this.self);
  }

  get isInCharge(): boolean {
    return this.open?.inCharge === this.self;
  }

  get isMyTurn(): boolean {
    const { state, view, pending } = this.#watched?.snapshot ?? {};
    return state === 'playing' && Boolean(view?.legal.length) && pending?.length === 0;
  }

  get invite(): string {
    return makeInvite(this.lanAddress ?? linkTo(''), this.code, this.#secret, this.network);
  }

  get unread(): number {
    const lines = this.quiet ? [] : (this.open?.chat ?? []);
    return lines.filter(({ kind, number }) => kind === 'text' && number > this.readUpTo).length;
  }

  gameOf(id: string): RoomGame | undefined {
    return this.games.find((game) => game.id === id);
  }

  memberOf(device: DeviceId | null): RoomMember | undefined {
    return this.open?.members.find((member) => member.device === device);
  }

  nameOf(device: DeviceId | null): string {
    const member = this.memberOf(device);
    return device === this.self ? m.you() : member ? nameOf(member.person) : m.room_someone();
  }

  /** A line of chat under the name that its speaker has now. */
  renamed(line: ChatLine): ChatLine {
    return { ...line, person: this.memberOf(line.device)?.person ?? line.person };
  }

  stopListening(): void {
    this.#unsubscribe();
  }

  #show(snapshot: RoomSnapshot): void {
    if (this.does) this.#secret ||= secretOf(this.does.saved.token);
    this.snapshot = snapshot;
    if (snapshot.phase === 'open') this.open = snapshot;
  }
}
