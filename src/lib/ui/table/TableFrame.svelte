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
  import { profile } from '../app/profile.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { GameScreen } from './game-screen';
  import { LiveTable } from './live-table.svelte';
  import TableShell from './TableShell.svelte';

  let { table, screen, onleave, onagain, menu, troubleActions, ...room }: TableProps & { screen: GameScreen } =
    $props();

  const MOVES_BEFORE_PRELOAD = 20;

  const live = untrack(() => new LiveTable(table, screen));
  onDestroy(() => live.close());

  const snapshot = $derived(live.snapshot);
  const endedEarly = $derived(snapshot.ended !== null && !snapshot.result?.played);
  // The last move is still being shown, so the result is not on screen yet.
  const tableState = $derived(snapshot.state === 'over' && live.holding && !endedEarly ? 'playing' : snapshot.state);
  // What one holder of a shared phone has opened must not turn to the next one's cards.
  const holder = $derived(live.isShared && snapshot.viewer);
  let menuOpen = $state(false);
  let hintOpen = $state(false);
  $effect.pre(() => {
    if (holder !== false) menuOpen = hintOpen = false;
  });
  let reviewOpen = $state(false);

  // Fetched while the network is likely to be there: at once among friends, and alone once the game is under way.
  const later = new OnDemand(() => import('./later-parts'));
  $effect(() => {
    if (!live.isSolo || (snapshot.view?.publicMoves ?? 0) > MOVES_BEFORE_PRELOAD) later.preload();
  });

  const companion = new OnDemand(() => import('../learn/Companion.svelte'));
</script>

{#snippet menuButton()}<IconButton icon="menu" label={m.menu()} onclick={() => (menuOpen = true)} />{/snippet}
{#snippet corner()}{#if !room.corner && snapshot.state === 'playing'}<IconButton
      icon="bulb"
      label={m.hint()}
      disabled={!live.myTurn}
      onclick={() => (hintOpen = true)}
    />{/if}{@render room.corner?.()}{/snippet}
{#snippet side()}{@render room.side?.()}{/snippet}
{#snippet autoplay()}
  {#if snapshot.viewer !== null}
    <div class="autoplay">
      <Switch compact label={m.autoplay()} checked={live.autoplay} onchange={(on) => (live.autoplay = on)} />
    </div>
  {/if}
{/snippet}
{#snippet resultActions(next: string)}<Loaded part={later}>
    {#snippet children({ ResultActions })}<ResultActions
        {live}
        {next}
        {onleave}
        {onagain}
        onreview={() => (reviewOpen = true)}
      />{/snippet}
  </Loaded>{/snippet}

<TableShell {live} state={tableState}>
  {#if profile.settings.choices.coached === snapshot.matchId && !endedEarly && companion.module}
    <companion.module.default {live} />
  {/if}
  {#if endedEarly}
    <Loaded part={later}>
      {#snippet children({ EndedEarly })}<EndedEarly {snapshot}>{@render resultActions('')}</EndedEarly>{/snippet}
    </Loaded>
  {:else if snapshot.view}
    <screen.Board {live} view={snapshot.view} chrome={{ menuButton, corner, side, autoplay, resultActions }} />
  {:else}
    <div class="bare row between">{@render menuButton()}{@render corner()}</div>
    {#if snapshot.state === 'paused' && !live.isSolo}
      <Loaded part={later}>{#snippet children({ NoView })}<NoView {snapshot} {onleave} />{/snippet}</Loaded>
    {/if}
  {/if}
  {#if snapshot.trouble && !live.isSolo}{const trouble = $derived(snapshot.trouble)}<Loaded part={later}>
      {#snippet children({ TroubleNotice })}<TroubleNotice {trouble} actions={troubleActions} />{/snippet}
    </Loaded>{/if}
  {#if menuOpen}<Loaded part={later}>
      {#snippet children({ TableMenu })}<TableMenu
          {live}
          Menu={screen.Menu}
          extra={menu}
          {onleave}
          onclose={() => (menuOpen = false)}
        />{/snippet}
    </Loaded>{/if}
  {#if hintOpen || reviewOpen}<Loaded part={later}>
      {#snippet children({ HintSheet, ResultReview })}{#if hintOpen}<HintSheet
            {live}
            onclose={() => (hintOpen = false)}
          />{:else}<ResultReview {live} onclose={() => (reviewOpen = false)} />{/if}{/snippet}
    </Loaded>{/if}
</TableShell>

<style>
  .bare {
    padding: 6px;
  }

  @media (max-width: 359.9px) {
    .autoplay {
      display: none;
    }
  }
</style>
