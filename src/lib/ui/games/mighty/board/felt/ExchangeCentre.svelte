<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import CardBacks from '../../cards/CardBacks.svelte';
  import CardRow from '../../cards/CardRow.svelte';
  import Face from '../../cards/Face.svelte';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { friendCallNote } from '../panels/friend-calls';
  import type { Controlled } from '../parts';
  import { discardedPoints } from '../sides';

  let { live, view, controls }: Controlled = $props();

  const discards = $derived([...view.discards, ...controls.discardsIn(view)]);
  const points = $derived(discardedPoints({ ...view, discards }));
  const noteOnDiscards = $derived.by(() => {
    if (view.options.discardsCountFor === 'defenders') return m.discards_give;
    return view.seat !== null && live.isOwn(view.seat) ? m.discards_bank : m.discards_bank_for_declarer;
  });
  const { call } = $derived(controls);
</script>

{#if view.seat !== view.declarer}
  {#if view.bid}<span class="bid"><Face bid={view.contract ?? view.bid.move} /></span>{/if}
  {#if view.kills.length > 0 && view.received.length > 0}
    <b>{m.from_the_pool()}</b>
    <div class="pooled"><CardRow {view} cards={view.received} /></div>
  {:else}
    <CardBacks count={view.discardCount} />
  {/if}
{:else if view.phase !== 'friend'}
  <div class="slots">
    {#each { length: layoutOf(view.options).kitty }, index (index)}
      <span class="slot">
        {#if index < discards.length}<CardRow {view} cards={[discards[index]]} />{/if}
      </span>
    {/each}
  </div>
  {#if points > 0}
    <span class="pill">
      {noteOnDiscards({ count: points })}
    </span>
  {/if}
{:else if call !== null}
  {#if kindOf(call) === Kind.friendCard}<div class="called"><PlayingCard card={argumentOf(call)} lit /></div>{/if}
  <b>{friendCallNote(view, call)}</b>
{/if}

<style>
  .bid {
    font-size: clamp(20px, var(--card) * 0.42, 34px);
    animation: pop-in var(--m-play) var(--ease);
  }
  .pooled,
  .slots {
    --card: clamp(30px, min(10cqw, 15cqh), 64px);
    display: flex;
    gap: 5px;
  }
  .slot {
    width: var(--card);
    height: calc(var(--card) * 1.42);
    border-radius: 5px;
    outline: 1.5px dashed var(--gold);
    background: #0002;
  }
  .called {
    rotate: -4deg;
  }
  @container (max-height: 190px) {
    .called {
      display: none;
    }
  }
</style>
