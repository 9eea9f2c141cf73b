<script lang="ts" module>
  import type { Snippet } from 'svelte';
  import type { Table, Trouble } from '$lib/table/table';

  export interface TableProps {
    /** Whoever opened it closes it. Wrap the screen in `{#key table}` to change it. */
    table: Table;
    onleave: () => void;
    onagain?: () => void;
    // What a room adds.
    corner?: Snippet;
    side?: Snippet;
    menu?: Snippet<[close: () => void]>;
    troubleActions?: Snippet<[trouble: Trouble]>;
  }
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../kit/IconButton.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { GameScreen } from './game-screen';
  import { LiveTable } from './live-table.svelte';
  import MatchSheet from './MatchSheet.svelte';
  import ResultActions from './ResultActions.svelte';
  import TableMenu from './TableMenu.svelte';
  import TroubleNotice from './TroubleNotice.svelte';

  let { table, screen, onleave, onagain, menu, troubleActions, ...room }: TableProps & { screen: GameScreen } =
    $props();

  const live = untrack(() => new LiveTable(table, screen));
  onDestroy(() => live.close());

  const snapshot = $derived(live.snapshot);
  const endedEarly = $derived(snapshot.ended !== null && !snapshot.result?.played);
  // The last move is still being shown, so the result is not on screen yet.
  const tableState = $derived(snapshot.state === 'over' && live.holding && !endedEarly ? 'playing' : snapshot.state);
  let menuOpen = $state(false);
</script>

{#snippet menuButton()}<IconButton icon="menu" label={m.menu()} onclick={() => (menuOpen = true)} />{/snippet}
{#snippet corner()}{@render room.corner?.()}{/snippet}
{#snippet side()}{@render room.side?.()}{/snippet}
{#snippet autoplay()}
  {#if snapshot.viewer !== null}
    <div class="autoplay">
      <Switch compact label={m.autoplay()} checked={live.autoplay} onchange={(on) => (live.autoplay = on)} />
    </div>
  {/if}
{/snippet}
{#snippet resultActions(next: string)}<ResultActions {live} {next} {onleave} {onagain} />{/snippet}

<main data-testid="table" data-moves={snapshot.view?.publicMoves ?? 0} data-state={tableState}>
  {#if endedEarly}
    <section class="ended col">
      <h1 class="mid">{m.match_is_over()}</h1>
      {#if snapshot.ended === 'discarded'}<p class="mid">{m.match_discarded()}</p>{/if}
      {#if snapshot.sheet.length > 0}<div class="panel"><MatchSheet {snapshot} /></div>{/if}
      {@render resultActions('')}
    </section>
  {:else if snapshot.view}
    <screen.Board {live} view={snapshot.view} chrome={{ menuButton, corner, side, autoplay, resultActions }} />
  {:else}
    <div class="bare row between">{@render menuButton()}{@render corner()}</div>
  {/if}
  {#if snapshot.trouble && !snapshot.ended}<TroubleNotice trouble={snapshot.trouble} actions={troubleActions} />{/if}
  <p class="unseen" aria-live="polite" aria-atomic="true">{live.words}</p>
  {#if menuOpen}<TableMenu {live} Menu={screen.Menu} extra={menu} {onleave} onclose={() => (menuOpen = false)} />{/if}
</main>

<style>
  main {
    position: relative;
    height: 100%;
    overflow: hidden;
    overflow: clip;
  }
  .bare {
    padding: 6px;
  }
  .ended {
    gap: var(--s4);
    justify-content: safe center;
    max-width: 480px;
    height: 100%;
    margin: auto;
    padding: var(--s4) var(--s3);
    overflow-y: auto;
  }
  @media (max-width: 359.9px) {
    .autoplay {
      display: none;
    }
  }
</style>
