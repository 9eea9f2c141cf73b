<script lang="ts">
  import { getLocale } from '$lib/paraglide/runtime';

  let { term }: { term?: string } = $props();
</script>

{#if term && getLocale() !== 'ko'}<span lang="ko">{term}</span>{/if}

<style>
  span {
    display: inline-block;
    color: var(--gold);
    font-size: var(--t-small);
    font-weight: 600;
  }
</style>
