import { mount, unmount, untrack } from 'svelte';
import { goto } from '$app/navigation';
import { page } from '$app/state';
import type { Cancel } from '$lib/net/clock';
import { freeAvatar } from '$lib/room/avatars';
import type { Table } from '$lib/table/table';
import { PERSON_AVATARS } from '../app/players';
import { profile } from '../app/profile.svelte';
import { claimForTab } from '../app/tab-claim';
import { followClub } from '../club/room/room-club.svelte';
import { type Destination, roomAddress } from './address';
import { isRoomRoute, leavesRoom, noteTableOnUnload, takeInterruptedTable } from './leaving';
import type { LiveRoom } from './live-room.svelte';
import { finishedMatch, prepareRoom } from './open-room';
import { followPage } from './page-life';
import RoomOverlay from './prompts/RoomOverlay.svelte';

/** The one room that this tab is in. It outlives the page that opened it. */
class Session {
  live: LiveRoom | null = $state.raw(null);
  lostToOtherTab = $state(false);
  #release: Cancel[] = [];
  #attempt = 0;
  /** The invite that interrupted a game, to be asked about once the player is back at it. */
  #invitedTo: string | null = null;

  /** Opens the room unless this tab is in it already. */
  async go(destination: Destination): Promise<void> {
    const { live } = this;
    const { invite, matchId } = destination;
    const interrupted = takeInterruptedTable(invite?.code);
    if (interrupted) {
      this.#invitedTo = location.hash;
      return goto(interrupted, { replaceState: true });
    }
    // Only a link from outside gets past `LeaveGuard`. The router is about to load the page again, which then asks.
    const isSeated = live?.does?.sitting.place?.role === 'playing' && !live.hasAgreedToLeave;
    if (isSeated && live.code !== invite?.code) return;
    if (!live || live.code !== invite?.code || live.snapshot.phase === 'closed') return this.open(destination);
    if (matchId === null || matchId === live.does?.sitting.matchId) return;
    live.finished = await finishedMatch(matchId);
    if (!live.finished) live.does?.sitting.enter(matchId);
    else if (live.open?.table) await goto(roomAddress(live.code), { replaceState: true });
  }

  async open(destination: Destination): Promise<void> {
    this.leave();
    const attempt = this.#attempt;
    const finished = await finishedMatch(destination.matchId);
    const start = await prepareRoom(finished ? { ...destination, matchId: null } : destination);
    if (attempt !== this.#attempt) return;
    const live = start();
    live.finished = finished;
    live.leavingFor = this.#invitedTo;
    this.#invitedTo = null;
    this.live = live;
    // Outside the router, as the room is: what it asks is seen on any page.
    const overlay = mount(RoomOverlay, { target: document.body, props: { live } });
    this.#release = [
      claimForTab(`room:${live.code}`, () => {
        this.#drop('close');
        this.lostToOtherTab = true;
      }),
      // Not a goodbye: the first player may come back to the seat.
      profile.onSwitch(() => this.#drop('close')),
      () => void unmount(overlay),
      noteTableOnUnload(live),
      followPage(live.room),
      followClub(live),
      $effect.root(() => this.#follow(live)),
    ];
  }

  leave(): void {
    this.#drop('leave');
  }

  #drop(how: 'leave' | 'close'): void {
    this.#attempt++;
    for (const release of this.#release.splice(0)) release();
    this.live?.stopListening();
    this.live?.room[how]();
    this.live = null;
    this.lostToOtherTab = false;
  }

  #follow(live: LiveRoom): void {
    // An avatar that had to be changed stays changed, since someone with no name goes by it.
    const chosen = $derived(profile.avatar);
    let avatar = $derived(chosen);
    $effect(() => {
      if (live.open) avatar = freeAvatar(avatar, PERSON_AVATARS, live.self, live.open);
    });
    const person = $derived(JSON.stringify({ id: profile.id, name: profile.name, avatar }));
    $effect(() => live.room.update({ person: JSON.parse(person) }));

    $effect(() => {
      if (leavesRoom(page.route.id)) untrack(() => queueMicrotask(() => this.leave()));
    });

    // The address follows the table: a new one is gone to from anywhere, and a closed one is left.
    let shown: Table | null = null;
    const isOpen = $derived(live.snapshot.phase === 'open');
    const table = $derived(live.open?.table ?? null);
    const starting = $derived(live.open?.starting ?? false);
    $effect(() => {
      if (!isOpen || starting) return;
      const isNew = table !== shown;
      shown = table;
      untrack(() => {
        const lobby = roomAddress(live.code);
        const inLobby = location.hash === lobby;
        const inRoom = isRoomRoute(page.route.id);
        const target = table ? roomAddress(live.code, table.snapshot.matchId) : lobby;
        if (!table && live.finished && location.hash === roomAddress(live.code, live.finished[0].matchId)) return;
        if (target === location.hash || (table ? !isNew && (inLobby || !inRoom) : !inRoom)) return;
        void goto(target, { replaceState: inRoom && !inLobby });
      });
    });
  }
}

export const session = new Session();
