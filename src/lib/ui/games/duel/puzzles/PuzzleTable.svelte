<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { PUZZLE_RULES, type Puzzle } from '$lib/games/duel/puzzles/puzzle';
  import { PUZZLES } from '$lib/games/duel/puzzles/puzzles';
  import { SOLVER_SEAT, type Solver } from '$lib/games/duel/puzzles/solver';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import RulesBookSheet from '$lib/ui/rules/RulesBookSheet.svelte';
  import TableShell from '$lib/ui/table/TableShell.svelte';
  import DuelScreen from '../board/DuelScreen.svelte';
  import { openAttempt } from './attempt';
  import { nextUnsolved, puzzleAddress, PUZZLES_ADDRESS } from './progress';
  import { PUZZLE_WORDS } from './words';

  interface Props {
    puzzle: Puzzle;
    solver: Solver;
    onretry: () => void;
    onhint: () => void;
  }
  let { puzzle, solver, onretry, onhint }: Props = $props();

  const live = untrack(() => openAttempt(puzzle, solver));
  onDestroy(() => {
    live.close();
    live.table.close();
  });

  const { view, canUndo } = $derived(live.snapshot);
  const next = $derived(nextUnsolved(puzzle));
  const won = $derived(view?.result?.winner === SOLVER_SEAT);
  const verdict = $derived.by(() => {
    if (won) return { title: m.puzzle_solved(), note: next ? m.puzzle_solved_note() : m.puzzles_done() };
    const life = view?.sides[1 - SOLVER_SEAT].life ?? 0;
    const note = view?.result?.by === 'surrender' ? m.puzzle_life_left({ life }) : m.puzzle_you_fell();
    return { title: m.puzzle_failed(), note };
  });
  let reading = $state(false);
</script>

{#snippet corner()}<IconButton icon="bulb" label={m.hint()} onclick={onhint} />{/snippet}
{#snippet menuButton()}
  <IconButton icon="book" label={m.rules_and_glossary()} onclick={() => (reading = true)} />
{/snippet}
{#snippet nothing()}{/snippet}
{#snippet resultActions()}
  <div class="row">
    {#if won}
      <a class={['btn grow', { go: !next }]} href={PUZZLES_ADDRESS}>{m.puzzles()}</a>
      {#if next}<a class="btn go grow" href={puzzleAddress(next)} data-sveltekit-replacestate>{m.puzzle_next()}</a>{/if}
    {:else}
      <button class="btn grow" onclick={onhint}>{m.hint()}</button>
      <button class="btn go grow" onclick={onretry}>{m.campaign_again()}</button>
    {/if}
  </div>
{/snippet}

<TableShell {live} state={view?.result && !live.holding ? 'over' : 'playing'}>
  <div class="puzzle">
    <header class="row">
      <IconButton icon="back" label={m.back()} href={PUZZLES_ADDRESS} />
      <div class="grow">
        <b>{PUZZLES.findIndex(({ id }) => id === puzzle.id) + 1}. {PUZZLE_WORDS[puzzle.id].title()}</b>
        <small class="gold">{m.puzzle_goal()}</small>
      </div>
      <IconButton icon="undo" label={m.undo()} disabled={!canUndo} onclick={() => live.undo()} />
      <IconButton icon="refresh" label={m.puzzle_restart()} onclick={onretry} />
    </header>
    {#if view}
      <DuelScreen
        {live}
        {view}
        chrome={{ menuButton, corner, side: nothing, autoplay: nothing, resultActions, verdict }}
      />
    {/if}
  </div>
  {#if reading}<RulesBookSheet game="duel" options={PUZZLE_RULES} onclose={() => (reading = false)} />{/if}
</TableShell>

<style>
  .puzzle {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  header {
    gap: 0;
    padding-inline: max(2px, 50% - 340px) max(6px, 50% - 340px);
    background: var(--ink-1);
    line-height: 1.15;
  }
</style>
