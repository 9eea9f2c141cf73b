<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import { listMatches, type StoredMatch } from '$lib/storage/matches';
  import { installer } from '../app/install.svelte';
  import { profile } from '../app/profile.svelte';
  import { alreadyReported, followShelf, shelves } from '../app/store.svelte';
  import { updates } from '../app/updates.svelte';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import type { GameUi } from '../games/game-ui';
  import { findGame, GAMES } from '../games/registry';
  import Doors from './Doors.svelte';
  import Friends from './Friends.svelte';
  import InstallButton from './InstallButton.svelte';
  import Welcome from './Welcome.svelte';

  const offersInstall = $derived(
    !profile.settings.installDismissed && !['installed', 'insecure'].includes(installer.way),
  );

  const unfinished = new OnDemand(() => import('./Unfinished.svelte'));
  const setupSheet = new OnDemand(() => import('./SetupSheet.svelte'));
  let settingUp: GameUi | null = $state.raw(null);
  let matches: StoredMatch[] = $state.raw([]);
  const isNewcomer = $derived(!profile.settings.choices.welcomed && matches.length === 0);

  async function findMatches(): Promise<void> {
    const stored = await listMatches(shelves.matches, profile.id).catch(alreadyReported);
    matches = stored?.filter((match) => findGame(match.game)) ?? [];
  }

  // Reading the profile's id makes it run again for the next one.
  $effect(() => {
    void findMatches();
    return followShelf('matches', findMatches);
  });
</script>

<main class="col">
  <header class="row">
    <img src="icons/icon.svg" alt="" width="30" height="30" />
    <h1 class="grow">Pocket Table</h1>
    <a class="row" href="#/settings" aria-label={m.settings()} title={m.settings()}>
      <Icon name="sliders" /><Avatar id={profile.avatar} size={36} />
    </a>
  </header>

  {#if updates.ready}
    <div class="panel row update" role="status">
      <span class="grow">{m.update_ready()}</span>
      <button class="btn go sm" onclick={() => updates.accept()}>{m.update()}</button>
    </div>
  {/if}
  {#if matches.length > 0}<Loaded part={unfinished}>
      {#snippet children({ default: Unfinished })}<Unfinished {matches} onchange={findMatches} />{/snippet}
    </Loaded>{/if}
  {#if isNewcomer}<Welcome />{/if}
  <div class="games">
    {#each GAMES as game (game.id)}<game.Tile onsetup={() => (settingUp = game)} />{/each}
  </div>
  <Friends />
  <Doors hasLessons={!isNewcomer} />
  <button class="link pair" onclick={() => goto('#/pair')}><Icon name="offline" size={17} />{m.pair_join()}</button>
  {#if offersInstall}
    <div class="row install">
      <InstallButton />
      <IconButton icon="close" label={m.dismiss()} onclick={() => profile.set('installDismissed', true)} />
    </div>
  {/if}
</main>

{#if settingUp}
  {const game = $derived(settingUp)}
  <Loaded part={setupSheet}>
    {#snippet children({ default: SetupSheet })}<SetupSheet {game} onclose={() => (settingUp = null)} />{/snippet}
  </Loaded>
{/if}

<style>
  main {
    position: relative;
    gap: 10px;
    height: 100%;
    padding: 6px max(var(--s3), 50% - 440px) var(--s3);
    overflow-y: auto;
    scroll-padding-bottom: 160px;
  }
  main > :global(*) {
    flex-shrink: 0;
  }
  header {
    min-height: 48px;
  }
  header a {
    gap: 14px;
    min-height: var(--tap);
    padding-left: var(--s3);
    border-radius: var(--r-control);
  }
  h1 {
    font-size: 1.375rem;
  }
  .update {
    padding: var(--s2) 10px var(--s2) var(--s4);
  }
  .games {
    display: grid;
    gap: 10px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
  }
  .pair {
    align-self: center;
    margin-block: -6px;
    color: var(--muted);
  }
  .install {
    padding-left: var(--s3);
  }
  @media (min-width: 740px) and (min-height: 640px) {
    main {
      gap: var(--s3);
    }
    header {
      margin-top: auto;
    }
    main > :global(:last-child) {
      margin-bottom: auto;
    }
    .games {
      gap: var(--s4);
      min-height: 280px;
    }
  }
</style>
