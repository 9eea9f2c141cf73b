<script lang="ts">
  import { Kind, kindOf, suitLed } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import type { Controls } from '../controls.svelte';

  /** How to lead a joker, or a card that may call one. */
  let { controls }: { controls: Controls } = $props();
</script>

<div class="ways panel col" role="group" aria-label={m.your_choices()}>
  <b class="mid">{kindOf(controls.ways[0]) === Kind.leadJoker ? m.name_a_suit() : m.call_the_joker()}</b>
  <div class="row">
    {#each controls.ways as move, index (move)}
      <button
        class="opt"
        onclick={() => controls.playWay(move)}
        {@attach (button) => (index === 0 ? button.focus() : undefined)}
      >
        {#if kindOf(move) === Kind.leadJoker}<span class="suit">
            <SuitIcon suit={suitLed(move)} />
          </span>{:else}{kindOf(move) === Kind.callJoker ? m.joker_call() : m.just_lead()}{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .ways {
    width: 290px;
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 6px 18px #000a;
    animation: fade-in var(--m-lift);
  }
  .suit {
    font-size: 1.625rem;
    line-height: 1;
  }
</style>
