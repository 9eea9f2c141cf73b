<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import type { PlayedHand } from '$lib/records/played-hand';
  import { handsOfMatch } from '$lib/storage/hands';
  import { loadMatch } from '$lib/storage/matches';
  import type { Table } from '$lib/table/table';
  import { describe } from '../app/problems';
  import { profile } from '../app/profile.svelte';
  import { shelves } from '../app/store.svelte';
  import { claimForTab } from '../app/tab-claim';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { GAMES } from '../registry';
  import ScoreSheet from './ScoreSheet.svelte';
  import { resumeSolo, soloAddress, takeStarted } from './solo';
  import TableScreen from './TableScreen.svelte';

  let { id }: { id: string } = $props();

  let table: Table | null = $state.raw(null);
  let notice: (() => string) | null = $state(null);
  let playedHands: PlayedHand[] = $state.raw([]);
  let lostToOtherTab = $state(false);
  let left = false;
  let releaseClaim = (): void => {};

  async function findTable(): Promise<Table | (() => string)> {
    const saved = await loadMatch(shelves.matches, id);
    if (saved === 'damaged') return m.match_damaged;
    if (saved === null) {
      playedHands = await handsOfMatch(shelves.hands, profile.id, id);
      return playedHands.length > 0 ? m.match_is_over : m.match_missing;
    }
    if (saved.address !== soloAddress(id)) {
      await goto(saved.address, { replaceState: true });
      return m.match_missing;
    }
    const resumed = await resumeSolo(saved);
    return resumed.ok ? resumed.value : () => describe(resumed.problem);
  }

  async function open(): Promise<void> {
    lostToOtherTab = false;
    releaseClaim = claimForTab(`match:${id}`, () => {
      close();
      lostToOtherTab = true;
    });
    const found = takeStarted(id) ?? (await findTable().catch(() => m.page_failed));
    if (typeof found === 'function') notice = found;
    else if (left || lostToOtherTab) found.close();
    else table = found;
  }

  function close(): void {
    releaseClaim();
    table?.close();
    table = null;
  }

  onMount(() => {
    void open();
    return () => {
      left = true;
      close();
    };
  });
</script>

{#if lostToOtherTab}
  <DeadEnd text={m.match_in_other_tab()}><button class="btn go" onclick={open}>{m.play_here()}</button></DeadEnd>
{:else if table}
  {const { snapshot } = $derived(table)}
  <TableScreen {table} onleave={() => goto('#/')} onagain={() => GAMES[snapshot.game].again(snapshot)} />
{:else if notice}
  <DeadEnd text={notice()}>
    {#if playedHands.length > 0}
      {const sheet = $derived(
        playedHands.map(({ players, scores }) =>
          Object.fromEntries(players.map((player, seat) => [player.id, scores[seat]])),
        ),
      )}
      <div class="panel"><ScoreSheet players={playedHands[0].players} {sheet} ownId={profile.id} /></div>
    {/if}
  </DeadEnd>
{/if}
