<script lang="ts">
  import Icon from '$lib/ui/kit/Icon.svelte';

  interface Props {
    note?: string;
    /** Whether the note names a link of the chain. */
    linked?: boolean;
    plays: boolean;
    attacks?: boolean;
  }
  /** On a card's upper edge: how it stands, and what it can do now. */
  let { note = '', linked = false, plays, attacks = false }: Props = $props();
</script>

<span class="marks" aria-hidden="true">
  {#if note}<span class={['note', { linked }]}>{note}</span>{/if}
  {#if plays}<span class="ready plays"><Icon name="play" size={11} /></span>{/if}
  {#if attacks}<span class="ready"><Icon name="sword" size={11} /></span>{/if}
</span>

<style>
  .marks {
    position: absolute;
    z-index: 1;
    top: -6px;
    right: var(--marks-inset, 1px);
    display: flex;
    gap: 2px;
    color: var(--on-light);
  }
  .ready {
    display: grid;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--light, var(--gold));
    box-shadow:
      0 0 0 2px #0c0c1c,
      0 0 10px 2px var(--light, var(--gold));
  }
  .plays {
    --light: var(--good);
  }
  .note {
    height: 14px;
    padding-inline: 4px;
    border-radius: 7px;
    background: var(--ink-3);
    box-shadow: 0 0 0 1.5px #0c0c1c;
    color: var(--text);
    font: 700 10px / 14px var(--font);
    white-space: nowrap;
  }
  .linked {
    background: var(--paper);
    color: var(--on-light);
  }
</style>
