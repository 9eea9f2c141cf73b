<script lang="ts">
  import { winningLine } from '$lib/games/mighty/claim';
  import { m } from '$lib/paraglide/messages';
  import type { Shown } from '../parts';
  import { placeOf } from '../places';

  /** Lies where the player's card would go, once every remaining trick is certainly theirs. */
  let { live, view }: Shown = $props();
  const line = $derived(winningLine(view));
</script>

{#if line && view.seat !== null}
  <button class="btn go" {...placeOf(view, view.seat)} title={m.claim_meaning()} onclick={() => live.claim(line[0])}>
    {m.claim()}<small>{m.tricks({ count: line.length })}</small>
  </button>
{/if}

<style>
  button {
    position: absolute;
    z-index: 4;
    top: var(--middle);
    left: 50%;
    flex-direction: column;
    gap: 0;
    width: max-content;
    min-width: max(var(--tap), var(--card) * 1.2);
    min-height: calc(var(--card) * 1.42);
    padding: 0 var(--s1);
    font-size: clamp(14px, var(--card) * 0.28, 22px);
    transform: translate(-50%, calc(var(--card-y) - 50%));
    animation: fade-in var(--m-sheet);
  }
  small {
    font-size: 0.8em;
  }
</style>
