<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Page from './Page.svelte';

  /** A page that says why there is nothing here, and leads home. */
  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<Page title="Pocket Table">
  <p class="panel why mid" role="status">{text}</p>
  {@render children?.()}
  {#snippet footer()}<a class="btn grow" href="#/">{m.home()}</a>{/snippet}
</Page>
