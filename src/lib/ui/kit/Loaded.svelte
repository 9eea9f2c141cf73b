<script lang="ts" generics="Module">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { OnDemand } from './on-demand.svelte';

  let { part, children }: { part: OnDemand<Module>; children: Snippet<[Module]> } = $props();
</script>

{#if part.module}
  {@render children(part.module)}
{:else if part.failed}
  <p class="panel" role="alert">{m.page_failed()}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 40;
    inset: auto var(--s3) var(--s4);
  }
</style>
