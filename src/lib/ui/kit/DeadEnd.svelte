<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Page from './Page.svelte';

  /** A page that says why there is nothing here, and leads home. */
  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<Page title="Pocket Table">
  <p class="panel mid" role="status">{text}</p>
  {@render children?.()}
  {#snippet footer()}<a class="btn grow" href="#/">{m.home()}</a>{/snippet}
</Page>

<style>
  p {
    padding: var(--s5) var(--s4);
    font-size: var(--t-action);
  }
</style>
