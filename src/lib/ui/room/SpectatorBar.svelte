<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { OpenRoom } from '$lib/room/snapshot';
  import type { TableSnapshot } from '$lib/table/table';
  import { nameOf } from '../app/players';
  import type { LiveRoom } from './live-room.svelte';
  import { hasBotSeat } from './seats';

  let { live, room, snapshot }: { live: LiveRoom; room: OpenRoom; snapshot: TableSnapshot } = $props();

  const { setup, joining } = $derived(snapshot);
  const isJoining = $derived(joining.some(({ device }) => device === live.self));
  const isLastHand = $derived(snapshot.sheet.length + (snapshot.result?.played ? 0 : 1) === snapshot.length);
  const absent = $derived(setup.members.filter(({ device }) => device !== null && !live.memberOf(device)?.here));
  const mayJoin = $derived(setup.game === room.plan.terms.game && (hasBotSeat(setup) || room.plan.rotates));
  const ask = (memberId: string | null): void => live.does?.sitting.ask({ memberId });
</script>

<div class="bar row">
  {#if room.seatRequest}
    <b class={['grow', { good: isJoining }]} role="status">
      {!isJoining ? m.room_asking_host() : isLastHand ? m.room_in_next_match() : m.room_in_next_hand()}
    </b>
    <button class="btn sm" onclick={() => live.does?.sitting.ask(null)}>{m.cancel()}</button>
  {:else}
    <button class="btn sm" onclick={() => live.does?.sitting.leave()}>{m.room_stop_watching()}</button>
    {#each absent as member (member.id)}
      <button class="btn sm" onclick={() => ask(member.id)}>{m.room_i_am({ name: nameOf(member) })}</button>
    {/each}
    {#if mayJoin}<button class="btn sm go" onclick={() => ask(null)}>
        {hasBotSeat(setup) ? m.room_take_bot_seat() : m.room_rotate_in()}
      </button>{/if}
  {/if}
</div>

<style>
  .bar {
    flex-wrap: wrap;
    justify-content: center;
    min-height: 60px;
    padding: var(--s2) var(--s3);
    border-top: 1px solid var(--line);
    background: var(--ink-1);
  }
</style>
