<script lang="ts">
  import { BOT_LEVELS } from '$lib/bots/bot';
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import { levelName } from '../../app/players';
  import Avatar from '../../kit/Avatar.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, room, seat, onclose }: { live: LiveRoom; room: OpenRoom; seat: number; onclose: () => void } = $props();

  const { seats, waiting } = $derived(room.seating);
  const { terms } = $derived(room.plan);
  const others = $derived(
    [...seats, ...waiting].flatMap((device) => (device === seats[seat] ? [] : (live.memberOf(device) ?? []))),
  );

  function move(device: string): void {
    live.does?.moveToSeat(device, seat);
    onclose();
  }
</script>

<Sheet
  title={m.room_seat_of({ number: seat + 1, name: seats[seat] ? live.nameOf(seats[seat]) : m.room_free() })}
  {onclose}
>
  {#if seats[seat] === null}
    <Choice
      label={m.bot_level()}
      options={BOT_LEVELS.map((value) => ({ value: value as string, label: levelName(value) }))}
      value={terms.botLevels[seat]}
      onchange={(level) =>
        live.does?.changePlan({
          terms: { ...terms, botLevels: terms.botLevels.map((old, at) => (at === seat ? level : old)) },
        })}
    />
  {/if}
  {#if others.length > 0}
    <span class="label">{seats[seat] === null ? m.room_move_here() : m.room_swap_with()}</span>
    <div class="list">
      {#each others as { device, person } (device)}
        <button class="item" onclick={() => move(device)}>
          <Avatar id={person.avatar} size={32} /><span class="clip">{live.nameOf(device)}</span>
        </button>
      {/each}
    </div>
  {:else if seats[seat] !== null}
    <p class="muted">{m.room_nobody_to_swap()}</p>
  {/if}
</Sheet>
