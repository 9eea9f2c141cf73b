<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { StoreTrouble } from '$lib/storage/database';
  import IconButton from '../kit/IconButton.svelte';
  import { storeStatus } from './store.svelte';

  const TEXTS: Record<StoreTrouble, () => string> = {
    refused: m.store_refused,
    blocked: m.store_blocked,
    newer: m.store_newer,
    full: m.store_full,
    failed: m.store_failed,
  };
</script>

{#if storeStatus.trouble && !storeStatus.isDismissed}
  <div class="notice row" role="alert">
    <span class="grow">{TEXTS[storeStatus.trouble]()}</span>
    <IconButton icon="close" label={m.dismiss()} onclick={() => (storeStatus.isDismissed = true)} />
  </div>
{/if}

<style>
  .notice {
    flex: none;
    padding: 2px 4px 2px var(--s3);
    background: var(--bad);
    color: var(--on-light);
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
