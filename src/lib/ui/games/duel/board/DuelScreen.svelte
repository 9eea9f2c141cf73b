<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { DuelTypes } from '$lib/games/duel/duel';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import Board from './Board.svelte';
  import { DuelLog } from './duel-log.svelte';
  import Cover from '../one-phone/Cover.svelte';

  /** The board or, while one phone changes hands, a cover. The board is then gone, with all that it remembered. */
  let { live, view, chrome }: BoardProps<DuelTypes> = $props();
  const duelLog = untrack(() => new DuelLog(live.table, !live.isReplay && !live.tutor));
  onDestroy(duelLog.close);
  const events = $derived(duelLog.upTo(view.publicMoves));

  const holder = $derived(`${live.snapshot.deal}/${view.seat}`);
  /** Falls back whenever the holder changes. */
  let lifted = $derived(holder === '');
</script>

<!-- A phone that was put down may be picked up by either. -->
<svelte:document onvisibilitychange={() => (lifted = false)} />

{#if live.isShared && !lifted && !view.result}
  {#key `${holder}/${view.publicMoves}`}<Cover {live} {view} {events} onlift={() => (lifted = true)} />{/key}
{:else}
  <Board {live} {view} {chrome} {events} />
{/if}
