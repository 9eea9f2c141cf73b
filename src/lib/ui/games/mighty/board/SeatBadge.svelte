<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { PASS } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import ConnectionTag from '$lib/ui/table/ConnectionTag.svelte';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import { isAttacker, roleOf } from './sides';

  let { live, view, seat }: { live: LiveTable<MightyTypes>; view: View; seat: Seat } = $props();

  const status = $derived(live.snapshot.seats[seat]);
  const role = $derived(roleOf(view, seat));
  const hasPassed = $derived(
    view.declarer === null && view.calls.some((call) => call.seat === seat && call.move === PASS),
  );
  const points = $derived(view.points?.[seat] ?? 0);
</script>

<div
  class={['seat', { turn: view.toMove === seat, out: hasPassed || status.connection === 'gone' }]}
  data-testid="seat"
>
  <span class="picture"><Avatar id={status.member.avatar} /></span>
  <span class="name row">
    <span class="clip">{live.nameOf(seat)}</span>{#if status.member.bot}<span class="unseen">
        {m.bot()}
      </span>{/if}
  </span>
  {#if points > 0}
    {#key points}
      <span
        class={['won tag', { blue: role === 'defender', plain: !isAttacker(role) && role !== 'defender' }]}
        role="img"
        aria-label={m.points({ count: points }) + (role === 'defender' ? `, ${m.defence()}` : '')}
      >
        {#if role === 'defender'}<Icon name="shield" size="0.8em" />{/if}{points}
      </span>
    {/key}
  {/if}
  <span class="tags">
    {#if role === 'declarer'}
      <span class="tag"><Icon name="crown" size="1em" />{m.declarer()}</span>
    {:else if role === 'friend'}
      <span class="tag"><Icon name="friend" size="1em" />{m.friend()}</span>
    {:else if view.declarer === null && view.dealer === seat}
      <span class="tag plain">{m.dealer()}</span>
    {/if}
    {#if !live.isSolo}<ConnectionTag {status} />{/if}
  </span>
</div>

<style>
  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: clamp(12px, var(--avatar) * 0.22, 15px);
  }
  .picture {
    border-radius: 50%;
  }
  .turn .picture {
    box-shadow:
      0 0 0 5px var(--gold),
      0 0 16px 6px #f4c65d70;
  }
  .out .picture {
    filter: grayscale(1) brightness(0.6);
  }
  .name {
    position: relative;
    gap: 3px;
    max-width: 6.1em;
    margin-top: -6px;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--ink-0);
    box-shadow: 0 0 0 1px #ffffff24;
    font-weight: 700;
  }
  .turn .name {
    background: var(--gold);
    color: var(--on-light);
  }
  .won {
    position: absolute;
    top: -4px;
    left: calc(50% + var(--avatar) * 0.22);
    min-height: 1.5em;
    padding: 0 0.5em;
    border-radius: 1em;
    box-shadow: 0 0 0 2px var(--ink-0);
    font-size: 1em;
    animation: pop-in var(--m-sheet) var(--ease);
  }
  .tags {
    position: absolute;
    top: calc(100% + 2px);
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
  }
  .tags > :global(*) {
    padding-inline: 0.5em;
    font-size: 0.92em;
    animation: pop-in var(--m-sheet) var(--ease);
  }
</style>
