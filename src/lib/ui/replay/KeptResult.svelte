<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import type { PlayedHand } from '$lib/records/played-hand';
  import type { TableSnapshot } from '$lib/table/table';
  import { profile } from '../app/profile.svelte';
  import { matchScoresOf } from '../history/sheets';
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import TableScreen from '../table/TableScreen.svelte';
  import { keptTable } from './kept-table';

  interface Props {
    hands: readonly PlayedHand[];
    onleave: () => void;
    onagain?: (ended: TableSnapshot) => void;
    corner?: Snippet;
  }
  /** What the address of a match that is over leads to: its last result, or if it was cut short its scores. */
  let { hands, onleave, onagain, corner }: Props = $props();
</script>

{#await keptTable(hands) then table}
  {#if table}
    <TableScreen {table} {onleave} onagain={onagain && (() => onagain(table.snapshot))} {corner} />
  {:else}
    <main class="col lone">
      <h1 class="mid">{m.match_is_over()}</h1>
      <div class="panel"><ScoreSheet {...matchScoresOf(hands)} ownId={profile.id} /></div>
      <button class="btn" onclick={onleave}>{m.leave_table()}</button>
    </main>
  {/if}
{/await}
