<script lang="ts">
  import '$lib/ui/kit/base.css';
  import '$lib/ui/kit/controls.css';
  import type { Snippet } from 'svelte';
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages';
  import { hasPlayed } from '$lib/storage/profiles';
  import { leaveKeyToIme } from '$lib/ui/app/composition';
  import { wakeSound } from '$lib/ui/app/feedback';
  import { language } from '$lib/ui/app/language.svelte';
  import { profile } from '$lib/ui/app/profile.svelte';
  import { database, storeStatus } from '$lib/ui/app/store.svelte';
  import { updates } from '$lib/ui/app/updates.svelte';
  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

  let { children }: { children: Snippet } = $props();

  const storeNotice = new OnDemand(() => import('$lib/ui/app/StoreNotice.svelte'));

  // Only for a player who uses keys, or a screen reader, which clicks with no pointer.
  const focusKeeper = new OnDemand(async () => (await import('$lib/ui/app/focus-keeper')).watchFocus());

  function onclick({ detail }: MouseEvent): void {
    wakeSound();
    if (detail === 0) focusKeeper.load();
  }

  function onkeydown(event: KeyboardEvent): void {
    leaveKeyToIme(event);
    focusKeeper.load();
  }

  afterNavigate(() => language.followAddress());
  let isLoaded = $state(false);
  // Without a service worker, as in some private windows, the app still works online.
  void profile.load().then(() => {
    isLoaded = true;
    updates.start().catch(() => {});
  });

  const IDLE_AFTER_MS = 2000;
  const whileIdle = new OnDemand(() => import('$lib/ui/practice/skill/WhileIdle.svelte'));
  // Only these pages have no game, room or expert of their own to run.
  // A waiting update takes over only once the old service worker has nothing to fetch.
  const isQuiet = $derived(
    isLoaded && !updates.ready && /^\/(history|stats|practice|settings)?$/.test(page.route.id ?? 'none'),
  );
  let isIdle = $state(false);
  $effect(() => {
    const { id } = profile;
    isIdle = false;
    if (!isQuiet) return undefined;
    const timer = setTimeout(
      async () => (isIdle = !!(await hasPlayed(database, id).catch(() => false))),
      IDLE_AFTER_MS,
    );
    return () => clearTimeout(timer);
  });

  $effect(() => {
    language.markPage();
    document.documentElement.classList.toggle('four-colours', profile.settings.fourColours);
    Object.assign(document.documentElement.dataset, { felt: profile.settings.felt, back: profile.settings.cardBack });
  });
</script>

<svelte:window onclickcapture={onclick} onkeydowncapture={onkeydown} />

{#if isQuiet && isIdle && whileIdle.module}<whileIdle.module.default />{/if}

<div class="app">
  {#if isLoaded && storeStatus.trouble && storeNotice.module}<storeNotice.module.default />{/if}
  <div class="page">
    {#if isLoaded}
      {@render children()}
    {:else if storeStatus.trouble === 'blocked'}
      <main class="waiting col mid">
        <h1>Pocket Table</h1>
        <p class="panel" role="alert">{m.store_blocked()}</p>
      </main>
    {/if}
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
  .waiting {
    justify-content: center;
    max-width: 440px;
    height: 100%;
    margin: auto;
    padding: var(--s4);
  }
  /* Zoomed in further than any phone is small, the app keeps that phone's size and scrolls. */
  @media (max-width: 299px) {
    .app {
      overflow: auto;
    }
    .page {
      min-width: 320px;
      min-height: 568px;
    }
  }
</style>
