<script lang="ts">
  import '../duel.css';
  import { PUZZLES, PUZZLE_TIERS } from '$lib/games/duel/puzzles/puzzles';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { HUB_ADDRESS } from '../hub/address';
  import { reveal } from '../hub/reveal';
  import { isSolved, nextUnsolved, puzzleAddress } from './progress';
  import { PUZZLE_WORDS } from './words';

  const TIER_NAMES = [m.puzzles_easy, m.puzzles_medium, m.puzzles_hard];
  const next = $derived(nextUnsolved());
</script>

<div class="duel-screen">
  <Page
    title={m.puzzles()}
    subtitle={m.puzzles_progress({ solved: PUZZLES.filter(isSolved).length, count: PUZZLES.length })}
    back={HUB_ADDRESS}
  >
    {#if next}<p class="muted">{m.puzzles_note()}</p>
    {:else}<p class="panel row mid gold"><Icon name="crown" /><b>{m.puzzles_done()}</b></p>{/if}
    {#each PUZZLE_TIERS as tier, index (index)}
      <section class="panel">
        <h2 class="label">{TIER_NAMES[index]()}</h2>
        <div class="list">
          {#each tier as puzzle (puzzle.id)}
            <a class="item" href={puzzleAddress(puzzle)} {@attach puzzle === next && reveal}>
              <span class={['num', { solved: isSolved(puzzle), next: puzzle === next }]}>
                {PUZZLES.indexOf(puzzle) + 1}
              </span>
              <span class="grow">{PUZZLE_WORDS[puzzle.id].title()}</span>
              {#if isSolved(puzzle)}
                <span class="good" role="img" aria-label={m.puzzle_solved()}><Icon name="check" /></span>
              {:else}<Icon name="next" size={18} />{/if}
            </a>
          {/each}
        </div>
      </section>
    {/each}
    {#snippet footer()}
      {#if next}<a class="btn go grow" href={puzzleAddress(next)}>{m.puzzle_next()}</a>{/if}
    {/snippet}
  </Page>
</div>

<style>
  .num {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2em;
    height: 2.2em;
    border-radius: 50%;
    background: var(--ink-3);
  }
  .solved {
    background: var(--good);
    color: var(--on-light);
  }
  .next {
    background: var(--gold);
    color: var(--on-light);
  }
</style>
