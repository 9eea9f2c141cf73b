<script lang="ts">
  import { PASS, REDEAL } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Face from '../../cards/Face.svelte';
  import type { Shown } from '../parts';
  import KillList from './KillList.svelte';

  /** Every call in the order made, and then the kill. */
  let { live, view }: Shown = $props();
</script>

<ol data-testid="auction">
  {#each view.calls as { seat, move }, index (index)}
    <li>
      <span class={['clip', move === view.bid?.move ? 'gold' : 'muted']}>{live.nameOf(seat)}</span>
      {#if move === PASS || move === REDEAL}<b>{move === PASS ? m.pass() : m.redeal()}</b>{:else}<Face
          bid={move}
        />{/if}
    </li>
  {:else}
    <li class="muted">{m.no_calls_yet()}</li>
  {/each}
</ol>
{#if view.kills.length > 0}<div><KillList {live} {view} /></div>{/if}

<style>
  ol,
  div {
    font-size: var(--t-small);
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s3);
    padding: 0;
  }
  li {
    display: flex;
    gap: var(--s1);
    align-items: center;
    max-width: 100%;
  }
</style>
