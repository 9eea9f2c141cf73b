<script lang="ts" generics="Module">
  import type { Snippet } from 'svelte';
  import NotLoaded from './NotLoaded.svelte';
  import type { OnDemand } from './on-demand.svelte';

  let { part, children }: { part: OnDemand<Module>; children: Snippet<[Module]> } = $props();
</script>

{#if part.module}
  {@render children(part.module)}
{:else if part.failed}
  <NotLoaded />
{/if}
