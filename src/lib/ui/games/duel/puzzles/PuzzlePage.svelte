<script lang="ts">
  import { cardIn } from '$lib/games/duel/pool';
  import { PUZZLE_TURN } from '$lib/games/duel/puzzles/layout';
  import type { Puzzle } from '$lib/games/duel/puzzles/puzzle';
  import { Solver } from '$lib/games/duel/puzzles/solver';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { cardName } from '../card/card-text';
  import PuzzleTable from './PuzzleTable.svelte';
  import { PUZZLE_WORDS } from './words';

  let { puzzle }: { puzzle: Puzzle } = $props();

  /** Outlives an attempt, so that nothing is searched twice. */
  const solver = new Solver(PUZZLE_TURN);
  const hints = $derived([
    PUZZLE_WORDS[puzzle.id].hint(),
    m.puzzle_begin({ card: cardName(cardIn({ foreign: [] }, puzzle.begin)) }),
  ]);
  let attempt = $state(0);
  let hinting = $state(false);
  let hintsShown = $state(1);
</script>

{#key attempt}<PuzzleTable {puzzle} {solver} onretry={() => attempt++} onhint={() => (hinting = true)} />{/key}
{#if hinting}
  <Sheet title={m.hint()} onclose={() => (hinting = false)}>
    <div class="col" aria-live="polite">
      {#each hints.slice(0, hintsShown) as hint (hint)}
        <p class="row"><span class="gold"><Icon name="bulb" /></span><b>{hint}</b></p>
      {/each}
    </div>
    <small>{m.puzzles_note()}</small>
    {#if hintsShown < hints.length}
      <button class="btn" onclick={() => hintsShown++}>{m.puzzle_more()}</button>
    {/if}
  </Sheet>
{/if}
