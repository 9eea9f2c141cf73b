<script lang="ts">
  import { KITTY_SIZE, countPoints } from '$lib/games/mighty/cards';
  import { Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import type { Controls } from './controls.svelte';
  import Face from '../cards/Face.svelte';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import { friendCallNote } from './panels/friend-calls';

  let { view, controls }: { view: View; controls: Controls } = $props();

  const discards = $derived([...view.discards, ...controls.discardsIn(view)]);
  const call = $derived(controls.friendCall);
  const points = $derived(countPoints(discards));
</script>

{#if view.phase !== 'friend'}
  <div class="row">
    {#each { length: KITTY_SIZE }, index (index)}
      <span class="slot">
        {#if index < discards.length}<Face card={discards[index]} />{/if}
      </span>
    {/each}
  </div>
  {#if points > 0}
    <span class="pill">
      {view.options.discardsCountFor === 'declarer'
        ? m.discards_bank({ count: points })
        : m.discards_give({ count: points })}
    </span>
  {/if}
{:else if call !== null}
  {#if kindOf(call) === Kind.friendCard}<div class="called">
      <PlayingCard card={argumentOf(call)} lit />
    </div>{/if}
  <b class="note">{friendCallNote(view, call)}</b>
{/if}

<style>
  .slot {
    display: grid;
    place-items: center;
    min-width: max(48px, var(--card) * 0.85);
    height: calc(var(--card) * 1.15);
    padding: 2px;
    border: 1.5px dashed var(--gold);
    border-radius: var(--r-card);
    background: #0002;
    font-size: clamp(12px, var(--card) * 0.24, 20px);
    place-content: center;
  }
  .called {
    rotate: -4deg;
  }
  .note {
    font-size: clamp(12px, var(--card) * 0.2, 16px);
  }
</style>
