<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { wishersOf } from '$lib/room/matchmaker';
  import type { OpenRoom } from '$lib/room/snapshot';
  import Icon from '../../kit/Icon.svelte';
  import { roomAddress } from '../address';
  import FindSheet from './FindSheet.svelte';
  import { gameName } from '../games';
  import type { LiveRoom } from '../live-room.svelte';

  let { live, room, isMyTurn }: { live: LiveRoom; room: OpenRoom; isMyTurn: boolean } = $props();
  let finding = $state(false);

  const place = $derived(live.me?.place);
  const isUnderWay = $derived(room.tables.some(({ setup }) => setup.game === room.plan.terms.game));
  const wish = $derived(live.me?.wish);
</script>

{#if room.starting}
  <button class="btn grow" disabled>{m.room_starting()}</button>
{:else if wish}
  <div class="col grow">
    <p class="mid" role="status">
      <b>
        {m.room_looking({
          game: gameName(wish.game),
          found: wishersOf(room.members, wish.game).length,
          seats: wish.botLevels.length,
        })}
      </b>
    </p>
    <div class="row">
      <button class="btn" onclick={() => live.does?.matchmaker.ask(null)}>{m.cancel()}</button>
      <button class="btn go grow" onclick={() => live.does?.matchmaker.fillWithBots()}>{m.room_fill_bots()}</button>
    </div>
  </div>
{:else if place && place.role !== 'done'}
  {#if place.role === 'watching'}<button class="btn grow" onclick={() => live.does?.sitting.leave()}>
      {m.room_stop_watching()}
    </button>{/if}
  <a class="btn go grow" href={roomAddress(live.code, place.id)}>
    {isMyTurn ? m.room_your_turn() : m.room_back_to_table()}
  </a>
{:else}
  <button class="btn find" onclick={() => (finding = true)}><Icon name="sword" size={15} />{m.room_find_game()}</button>
  {#if room.starter === live.self}
    <button class={['btn grow', { go: !isUnderWay }]} onclick={() => live.does?.start()}>{m.room_start()}</button>
  {:else if live.me?.sitsOut}
    <button class="btn grow" onclick={() => live.room.update({ sitsOut: false })}>{m.room_take_seat()}</button>
  {:else if room.starter}
    <p class="grow mid muted" role="status">{m.room_waiting_for_start({ name: live.nameOf(room.starter) })}</p>
  {/if}
{/if}

{#if finding}<FindSheet {live} {room} onclose={() => (finding = false)} />{/if}

<style>
  p {
    min-width: min-content;
  }
  .find {
    flex: 0 1 auto;
    padding-inline: 14px;
    font-size: 0.9375rem;
  }
</style>
