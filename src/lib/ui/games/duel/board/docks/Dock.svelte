<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A panel over the foot of the board. The field stays in sight, and can still be tapped. */
  let { title, note, children, foot }: { title?: string; note?: string; children: Snippet; foot: Snippet } = $props();
</script>

<section class="dock col" aria-label={title} tabindex="-1" data-dock data-asks>
  {#if title}
    <header class="row between">
      <h2>{title}</h2>
      {#if note}<small>{note}</small>{/if}
    </header>
  {/if}
  <div class="body col">{@render children()}</div>
  <div class="foot row">{@render foot()}</div>
</section>

<style>
  .dock {
    position: absolute;
    z-index: 20;
    inset: auto 0 0 var(--dock-left, 0);
    gap: var(--s1);
    min-height: var(--dock-least);
    max-height: var(--dock-most);
    padding: 10px var(--s2) var(--s3);
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    background: var(--ink-1);
    box-shadow:
      0 -1px #ffffff26,
      0 -8px 20px #0008;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  header {
    flex-wrap: wrap;
    row-gap: 0;
    align-items: baseline;
    padding-inline: 6px;
  }
  h2 {
    font-size: 1.125rem;
  }
  small {
    text-align: end;
  }
  .body {
    flex: 1;
    padding: 5px var(--s1);
    overflow-y: auto;
  }
  .body > :global(:first-child) {
    margin-top: auto;
  }
  .body > :global(:last-child) {
    margin-bottom: auto;
  }
  .body > :global(*) {
    flex: none;
  }
  .foot {
    padding-inline: var(--s1);
  }
  @media (max-height: 660px) {
    .foot :global(.btn) {
      min-height: var(--tap);
      padding-inline: var(--button-sides, var(--s3));
      font-size: var(--t-body);
    }
  }
</style>
