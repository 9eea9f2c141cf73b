<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Face from '../../cards/Face.svelte';
  import type { Shown } from '../parts';

  /** The cards that the declarer named, and what came of each. */
  let { live, view, latest = Infinity }: Shown & { latest?: number } = $props();
</script>

<ul>
  {#each view.kills.slice(-latest) as { card, dead } (card)}
    <li>
      <Face {card} jokers={view.options.jokers} />
      <b class="clip">{dead === null ? m.kill_miss() : `${m.seat_dead()}: ${live.nameOf(dead)}`}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s3);
    justify-content: inherit;
    max-width: 100%;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    gap: 5px;
    align-items: center;
    min-width: 0;
    animation: fade-in var(--m-sheet);
  }
</style>
