<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { parseAddress } from './address';
  import CodeForm from './CodeForm.svelte';
  import InRoom from './InRoom.svelte';
  import Joining from './Joining.svelte';
  import { session } from './session.svelte';

  const destination = $derived(parseAddress(page.url.hash));
  const { live } = $derived(session);

  $effect(() => {
    if (destination.ok) untrack(() => void session.go(destination.value));
  });

  function reopen(): void {
    if (destination.ok) void session.open(destination.value);
  }
</script>

{#if !destination.ok}
  <DeadEnd text={describe(destination.problem)}><CodeForm /></DeadEnd>
{:else if session.lostToOtherTab}
  <DeadEnd text={m.room_in_other_tab()}><button class="btn go" onclick={reopen}>{m.play_here()}</button></DeadEnd>
{:else if live}
  {#key live}
    {#if live.snapshot.phase !== 'open'}
      <Joining code={live.code} snapshot={live.snapshot} onretry={reopen} />
    {:else if live.open}
      <InRoom {live} room={live.open} matchId={destination.value.matchId} />
    {/if}
  {/key}
{/if}
