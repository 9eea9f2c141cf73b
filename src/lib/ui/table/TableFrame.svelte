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
    troubleNotice?: Snippet<[trouble: Trouble]>;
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
  import type { SheetName } from './TableSheet.svelte';
  import TableShell from './TableShell.svelte';

  let { table, screen, onleave, onagain, menu, troubleNotice, ...room }: TableProps & { screen: GameScreen } = $props();

  const MOVES_BEFORE_PRELOAD = 20;

  const live = untrack(() => new LiveTable(table, screen));
  onDestroy(() => live.close());

  const snapshot = $derived(live.snapshot);
  const endedEarly = $derived(snapshot.ended !== null && !snapshot.result?.played);
  // The last move is still being shown, so the result is not on screen yet.
  const tableState = $derived(snapshot.state === 'over' && live.holding && !endedEarly ? 'playing' : snapshot.state);
  // What one holder of a shared phone has opened must not turn to the next one's cards.
  const holder = $derived(live.isShared && snapshot.viewer);
  let opened: SheetName | null = $state(null);
  $effect.pre(() => {
    if (holder !== false && untrack(() => opened) !== 'review') opened = null;
  });

  // Fetched while the network is likely to be there: at once among friends, and alone once the game is under way.
  const sheet = new OnDemand(() => import('./TableSheet.svelte'));
  const endings = new OnDemand(() => import('./endings'));
  $effect(() => {
    const moves = live.isSolo ? (snapshot.view?.publicMoves ?? 0) : Infinity;
    if (moves > MOVES_BEFORE_PRELOAD / 2) endings.load();
    if (moves > MOVES_BEFORE_PRELOAD) sheet.load();
  });

  /** Help that waits until the player has accepted what it costs. */
  let costly: { cost: string; accept: () => void } | null = $state.raw(null);
  let hasAccepted = false;

  function help(give: () => void): void {
    const cost = !hasAccepted && !snapshot.aids?.length && screen.costOfHelp?.(snapshot);
    if (!cost) return give();
    const accept = (): void => {
      hasAccepted = true;
      opened = null;
      give();
    };
    costly = { cost, accept };
    opened = 'cost';
  }

  const companion = new OnDemand(() => import('../learn/Companion.svelte'));
</script>

{#snippet menuButton()}<IconButton icon="menu" label={m.menu()} onclick={() => (opened = 'menu')} />{/snippet}
{#snippet corner()}{#if !room.corner && snapshot.state === 'playing'}<IconButton
      icon="bulb"
      label={m.hint()}
      disabled={!live.myTurn}
      onclick={() => help(() => (opened = 'hint'))}
    />{/if}{@render room.corner?.()}{/snippet}
{#snippet side()}{@render room.side?.()}{/snippet}
{#snippet autoplay()}
  {#if snapshot.viewer !== null}
    <div class="autoplay">
      <Switch
        compact
        label={m.autoplay()}
        checked={live.autoplay}
        onchange={(on) => help(() => (live.autoplay = on))}
      />
    </div>
  {/if}
{/snippet}
{#snippet resultActions(next: string, ways?: Snippet)}
  <Loaded part={endings}>
    {#snippet children({ ResultActions })}<ResultActions
        {live}
        {next}
        {ways}
        {onleave}
        {onagain}
        onreview={() => (opened = 'review')}
      />{/snippet}
  </Loaded>
{/snippet}

<TableShell {live} state={tableState}>
  {#if profile.settings.choices.coached === snapshot.matchId && !endedEarly && companion.module}
    <companion.module.default {live} />
  {/if}
  {#if endedEarly}
    <Loaded part={endings}>
      {#snippet children({ EndedEarly })}<EndedEarly {snapshot}>{@render resultActions('')}</EndedEarly>{/snippet}
    </Loaded>
  {:else if snapshot.view}
    <screen.Board {live} view={snapshot.view} chrome={{ menuButton, corner, side, autoplay, resultActions }} />
  {:else}
    <div class="bare row between">{@render menuButton()}{@render corner()}</div>
    {#if snapshot.state === 'paused' && !live.isSolo && endings.module}
      <endings.module.NoView {snapshot} {onleave} />
    {/if}
  {/if}
  {#if snapshot.trouble && !live.isSolo}
    {@render troubleNotice?.(snapshot.trouble)}
  {/if}
  {#if opened}
    {const name = $derived(opened)}
    <Loaded part={sheet}>
      {#snippet children({ default: TableSheet })}
        <TableSheet
          {name}
          {live}
          Menu={screen.Menu}
          extra={menu}
          {help}
          {costly}
          {onleave}
          onclose={() => (opened = null)}
        />
      {/snippet}
    </Loaded>
  {/if}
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
