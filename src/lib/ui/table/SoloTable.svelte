<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { loadMatch } from '$lib/storage/matches';
  import type { Table, TableSnapshot } from '$lib/table/table';
  import { profile } from '../app/profile.svelte';
  import { shelves } from '../app/store.svelte';
  import { claimForTab } from '../app/tab-claim';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { gameUi } from '../games/registry';
  import type { Closure } from './ClosedTable.svelte';
  import { isSetDeal, soloHands } from './services';
  import { resumeSolo, soloAddress, startSameAgain, takeStarted } from './solo';
  import TableScreen from './TableScreen.svelte';

  let { id }: { id: string } = $props();

  soloHands.count = (hand, profileId) => gameUi(hand.record.game).count?.(hand, profileId);

  const closedTable = new OnDemand(() => import('./ClosedTable.svelte'));
  let table: Table | null = $state.raw(null);
  let closure: Closure | null = $state.raw(null);
  let left = false;
  let releaseClaim = (): void => {};

  async function resume(): Promise<Table | Closure> {
    const saved = await loadMatch(shelves.matches, id);
    if (saved === null || saved === 'damaged') return saved ?? 'notSaved';
    if (saved.address !== soloAddress(id)) return goto(saved.address, { replaceState: true }).then(() => 'notSaved');
    const resumed = await resumeSolo(saved);
    return resumed.ok ? resumed.value : resumed.problem;
  }

  async function open(): Promise<void> {
    closure = null;
    releaseClaim = claimForTab(`match:${profile.id}/${id}`, () => {
      close();
      closure = 'otherTab';
    });
    const found = takeStarted(id) ?? (await resume().catch((): Closure => 'unreadable'));
    if (typeof found === 'string' || 'key' in found) closure = found;
    else if (left || closure) found.close();
    else table = found;
  }

  function close(): void {
    releaseClaim();
    table?.close();
    table = null;
  }

  const setPlay = new OnDemand(() => import('../practice/sets/play'));
  const set = $derived(isSetDeal(id) ? setPlay.module : null);
  $effect(() => void (table && set?.endAtThrowIn(table)));

  const onleave = (): void => void (set?.leaveDeal(id) ?? goto('#/'));
  const playAgain = (ended: TableSnapshot): void =>
    void (set?.goOnFrom(id) ?? (gameUi(ended.game).again ?? startSameAgain)(ended));

  onMount(() => {
    const leave = (): void => {
      left = true;
      close();
    };
    const stopListening = profile.onSwitch(leave);
    void open();
    return () => {
      stopListening();
      leave();
    };
  });
</script>

{#if table}
  {const running = $derived(table)}
  <TableScreen {table} {onleave} onagain={() => playAgain(running.snapshot)} />
{:else if closure}
  {const why = $derived(closure)}
  <Loaded part={closedTable}>
    {#snippet children({ default: ClosedTable })}<ClosedTable
        {id}
        {why}
        onreopen={open}
        {onleave}
        onagain={playAgain}
      />{/snippet}
  </Loaded>
{/if}
