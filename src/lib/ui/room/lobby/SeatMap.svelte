<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { levelName } from '../../app/players';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { gameName } from '../games';
  import type { LiveRoom } from '../live-room.svelte';
  import SeatSheet from './SeatSheet.svelte';

  /** By the number of seats: where each lies, clockwise from the player's own, in percent of the map. */
  // prettier-ignore
  const SPOTS: Record<number, [left: number, top: number][]> = {
    2: [[50, 85], [50, 16]],
    3: [[50, 85], [17, 24], [83, 24]],
    4: [[50, 85], [9.5, 50], [50, 16], [90.5, 50]],
    5: [[50, 85], [9.5, 58], [28.5, 16], [71.5, 16], [90.5, 58]],
    6: [[50, 85], [12, 71], [12, 29], [50, 16], [88, 29], [88, 71]],
    7: [[50, 85], [18, 80], [10, 40], [36, 16], [64, 16], [90, 40], [82, 80]],
  };

  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();
  let chosen: number | null = $state(null);

  const { seats, waiting } = $derived(room.seating);
  const own = $derived(Math.max(0, seats.indexOf(live.self)));
  const note = $derived(
    waiting.length > 0
      ? (room.plan.rotates ? m.room_rotating : m.room_waiting_seat)({ count: waiting.length })
      : seats.includes(null)
        ? m.room_bots_fill()
        : m.room_all_seated(),
  );
</script>

<div class="map">
  <div class="felt"></div>
  <div class="centre mid">
    <h2>{gameName(room.plan.terms.game)}</h2>
    <span>{note}</span>
  </div>
  {#each seats as device, seat (seat)}
    {const [left, top] = $derived(SPOTS[seats.length]?.[(seat - own + seats.length) % seats.length] ?? SPOTS[2][0])}
    {const member = $derived(live.memberOf(device))}
    {const name = $derived(member ? live.nameOf(device) : m.room_free())}
    <button
      style:left="{left}%"
      style:top="{top}%"
      disabled={!live.isInCharge}
      aria-label={m.room_seat_of({ number: seat + 1, name })}
      title={member ? undefined : levelName(room.plan.terms.botLevels[seat])}
      onclick={() => (chosen = seat)}
    >
      {#key device}
        <span class="face">
          {#if member}<Avatar id={member.person.avatar} />{:else}<span class="empty">
              <Icon name={live.isInCharge ? 'plus' : 'bot'} size={18} />
            </span>{/if}
        </span>
      {/key}
      <span class={['name clip', { muted: !member }]}>{name}</span>
    </button>
  {/each}
</div>

{#if chosen !== null && live.isInCharge}<SeatSheet {live} {room} seat={chosen} onclose={() => (chosen = null)} />{/if}

<style>
  .map {
    --t-small: min(0.75rem, 16px);
    position: relative;
    height: clamp(190px, 31dvh, 230px);
    margin-top: 2px;
  }
  .felt {
    position: absolute;
    inset: 15.5% 7.7% 16.5%;
  }
  .centre {
    position: absolute;
    top: 50%;
    left: 22%;
    width: 56%;
    translate: 0 -50%;
    font-size: var(--t-small);
  }
  h2 {
    margin-bottom: 3px;
    font-size: min(1.375rem, 30px);
  }
  button {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    translate: -50% -50%;
  }
  .face {
    animation: pop-in var(--m-sheet) var(--ease);
  }
  .empty {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border: 1.5px dashed #ffffff66;
    border-radius: 50%;
    background: var(--felt-lo);
    color: var(--muted);
  }
  .name {
    position: relative;
    max-width: min(76px, 21vw);
    margin-top: -5px;
    padding: 2px var(--s2);
    border-radius: 10px;
    background: var(--ink-0);
    box-shadow: 0 0 0 1px #ffffff24;
    font-size: var(--t-small);
    font-weight: 700;
  }
  @media (min-width: 760px) {
    .map {
      height: clamp(190px, 48dvh, 340px);
    }
  }
</style>
