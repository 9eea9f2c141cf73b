<script lang="ts">
  import { onDestroy } from 'svelte';
  import { ledgers } from './ledgers.svelte';

  onDestroy(() => queueMicrotask(() => (ledgers.failure = null)));
</script>

{#if ledgers.failure}<p class="bad" role="alert">{ledgers.failure()}</p>{/if}

<style>
  p {
    width: 100%;
  }
</style>
