<script lang="ts">
  import { goto } from '$app/navigation';
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { m } from '$lib/paraglide/messages';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import { DRAFT_ADDRESS, draftProgress, placeOf } from './progress';
  import { isOver, type Run } from './run';
  import Standing from './Standing.svelte';

  let { live, chrome }: BoardProps<DuelTypes> = $props();
  let starting = false;

  /** The run as this duel has left it. Null for an earlier duel, and for a moment until this one is counted. */
  const run = $derived.by(() => {
    const { run: latest } = draftProgress();
    const place = placeOf(live.snapshot.matchId);
    return latest && latest.id === place?.id && latest.outcomes.length === place.duel + 1 ? latest : null;
  });

  const toRun = (): Promise<void> => goto(DRAFT_ADDRESS, { replaceState: true });

  async function next(shown: Run): Promise<void> {
    if (starting) return;
    starting = true;
    // The run's page says what stands in the way.
    const hasGone = await import('./play').then(({ playNext }) => playNext(shown, true)).catch(() => false);
    if (!hasGone) await toRun();
  }
</script>

{#snippet ways()}
  {#if run && !isOver(run)}
    <button class="btn" onclick={toRun}>{m.draft_to_deck()}</button>
    <button class="btn go grow" onclick={() => next(run)}>{m.draft_next_duel()}</button>
  {:else}
    <button class="btn go grow" onclick={toRun}>{m.draft_see_run()}</button>
  {/if}
{/snippet}

{#if run}<Standing {run} />{/if}
{@render chrome.resultActions('', ways)}
