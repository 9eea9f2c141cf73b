<script lang="ts">
  import { onDestroy } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../kit/IconButton.svelte';
  import { removal } from './removal.svelte';

  onDestroy(() => removal.forget());
</script>

{#if removal.removed.length > 0}
  <div class="panel row" role="status">
    <b class="grow">{m.history_deleted({ count: removal.removed.length })}</b>
    {#key removal.removed}
      <button class="btn go sm" onclick={() => removal.undo()} {@attach (button) => button.focus()}>
        {m.history_undo()}
      </button>
    {/key}
    <IconButton icon="close" label={m.dismiss()} onclick={() => removal.forget()} />
  </div>
{/if}

<style>
  .panel {
    gap: var(--s1);
    padding: var(--s2) var(--s1) var(--s2) var(--s4);
    box-shadow: inset 0 0 0 1.5px var(--gold-lo);
    animation: rise-in var(--m-sheet) var(--ease);
  }
</style>
