<script lang="ts">
  import '$lib/ui/kit/base.css';
  import '$lib/ui/kit/controls.css';
  import type { Snippet } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { leaveKeyToIme } from '$lib/ui/app/composition';
  import { wakeSound } from '$lib/ui/app/feedback';
  import { language } from '$lib/ui/app/language.svelte';
  import { profile } from '$lib/ui/app/profile.svelte';
  import { storeStatus } from '$lib/ui/app/store.svelte';
  import { updates } from '$lib/ui/app/updates.svelte';

  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

  let { children }: { children: Snippet } = $props();

  const storeNotice = new OnDemand(() => import('$lib/ui/app/StoreNotice.svelte'));

  afterNavigate(() => language.followAddress());
  // Without a service worker, as in some private windows, the app still works online.
  const loaded = profile.load().then(() => void updates.start().catch(() => {}));

  $effect(() => {
    language.markPage();
    document.documentElement.classList.toggle('four-colours', profile.settings.fourColours);
  });
</script>

<svelte:window onclickcapture={wakeSound} onkeydowncapture={leaveKeyToIme} />

<div class="app">
  {#if storeStatus.trouble && storeNotice.module}<storeNotice.module.default />{/if}
  <div class="page">
    {#await loaded then}{@render children()}{/await}
  </div>
</div>

<style>
  .app {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
  }
  .page {
    flex: 1;
    min-height: 0;
  }
</style>
