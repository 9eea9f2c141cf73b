<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { PASS, REDEAL } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import CardBacks from '../cards/CardBacks.svelte';
  import Face from '../cards/Face.svelte';
  import { placeOf, seatsAtTable } from './places';
  import { standingCall } from './standing-call';

  /** Each seat's last word in the auction, around the kitty. */
  let { view }: { view: View } = $props();
</script>

<div class={['kitty', { crowded: seatsAtTable(view).length % 2 === 0 || seatsAtTable(view).length > 5 }]}>
  <CardBacks count={layoutOf(view.options).dealtKitty} />
</div>
{#each seatsAtTable(view) as seat (seat)}
  {const move = $derived(standingCall(view, seat))}
  {#key move}
    {#if move !== undefined}
      <div class={['call', { best: move === view.bid?.move, pass: move === PASS }]} {...placeOf(view, seat)}>
        {#if move === PASS || move === REDEAL}
          <span class={['pill', { gold: move === REDEAL }]}>{move === PASS ? m.pass() : m.redeal()}</span>
        {:else}
          <Face bid={move} />
        {/if}
      </div>
    {/if}
  {/key}
{/each}

<style>
  .kitty,
  .call {
    position: absolute;
    z-index: 3;
    top: var(--middle);
    left: 50%;
  }
  .kitty {
    translate: -50% -40%;
  }
  .call {
    display: flex;
    translate: calc(var(--call-x) - 50%) calc(var(--call-y) - 50%);
    border-radius: 0.35em;
    font-size: clamp(16px, var(--card) * 0.34, 28px);
    opacity: 0.85;
    animation: pop-in var(--m-play) var(--ease);
  }
  .best {
    box-shadow: 0 0 0 3px var(--gold);
    opacity: 1;
  }
  .pill {
    font-size: 0.75em;
    white-space: nowrap;
  }
  @container (max-height: 280px) {
    .crowded {
      display: none;
    }
  }
  /* A seat that has passed is greyed, which must do where many share a small table. */
  @container (max-width: 290px) {
    .kitty,
    :global(:is([data-seats='6'], [data-seats='7'])) > .pass {
      display: none;
    }
  }
</style>
