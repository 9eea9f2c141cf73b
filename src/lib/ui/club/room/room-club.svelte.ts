import { Exchange } from '$lib/club/exchange';
import { standingRoomOf, type Invitation } from '$lib/club/keys';
import { MOST_CLUB_NAME_LENGTH } from '$lib/club/lines';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import { systemClock } from '$lib/net/platform/system';
import { tidy } from '$lib/room/text';
import { alreadyReported, followShelf } from '../../app/store.svelte';
import type { LiveRoom } from '../../room/live-room.svelte';
import { listClubs, type Club } from '../club';
import { ledgers } from '../ledgers.svelte';

/** The club whose room this is, if this profile is in it, and its exchange with the other members here. */
export class RoomClub {
  club: Club | null = $state.raw(null);
  invited: { from: DeviceId; invitation: Invitation } | null = $state.raw(null);
  state: Pick<Exchange, 'isFetching' | 'isInStep'> & { members: DeviceId[]; refused: DeviceId[] } = $state.raw({
    isFetching: false,
    isInStep: true,
    members: [],
    refused: [],
  });
  readonly #exchange: Exchange;
  readonly #release: Cancel[];
  #isClosed = false;

  constructor(private readonly live: LiveRoom) {
    const exchange: Exchange = new Exchange(live.room.mesh, systemClock, {
      invited: (from, invitation) => {
        // Joining would hand this room's games to another club.
        if (!this.club || this.club.id === invitation.id) this.invited = { from, invitation };
      },
      changed: () => {
        const { isFetching, isInStep, members, refused } = exchange;
        this.state = { isFetching, isInStep, members: [...members.keys()], refused: [...refused] };
      },
    });
    this.#exchange = exchange;
    const look = (): void => void this.#look().catch(alreadyReported);
    this.#release = [
      followShelf('clubs', look),
      followShelf('clubs here', look),
      followShelf('hands here', () => void (this.club && ledgers.collect())),
    ];
    look();
  }

  invite(device: DeviceId): void {
    const { club } = this;
    if (!club?.card.key) return;
    this.#exchange.invite(device, { id: club.id, key: club.card.key, name: tidy(club.name, MOST_CLUB_NAME_LENGTH) });
  }

  async accept(): Promise<void> {
    if (this.invited && (await ledgers.join(this.invited.invitation, [this.live.code]))) this.invited = null;
  }

  close(): void {
    this.#isClosed = true;
    for (const release of this.#release) release();
    this.#exchange.close();
  }

  async #look(): Promise<void> {
    const { code } = this.live;
    const { clubs } = ledgers;
    const claiming = (await listClubs()).filter(({ card, front }) => !card.isGuessed && front.value('room', code));
    if (this.#isClosed) return;
    const club =
      claiming.find(({ card }) => card.key && standingRoomOf(card.key).code === code) ?? claiming.at(0) ?? null;
    if (club && club.id !== this.club?.id) void ledgers.collect();
    this.club = club;
    if (!club?.card.key) return this.#exchange.serve(null);
    const replica = clubs.replica(club.id, (lines) => ledgers.recover(clubs, club.id, lines));
    await this.#exchange.serve({ key: club.card.key, replica });
  }
}

const roomClubs = new WeakMap<LiveRoom, RoomClub>();

export const roomClubOf = (live: LiveRoom): RoomClub | undefined => roomClubs.get(live);

/** For as long as the room is open. Gives the way to stop. */
export function followClub(live: LiveRoom): Cancel {
  const roomClub = new RoomClub(live);
  roomClubs.set(live, roomClub);
  return () => roomClub.close();
}
