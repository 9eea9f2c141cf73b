<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { noonOf } from '$lib/analysis/days';
  import { BotWorker } from '$lib/bots/bot-worker';
  import { m } from '$lib/paraglide/messages';
  import { dueDrills, keepAnswer, readDrills, unsolved, type Position } from '$lib/practice/drills';
  import { alreadyReported, shelves } from '../../app/store.svelte';
  import { dateName } from '../../history/words';
  import DeadEnd from '../../kit/DeadEnd.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Page from '../../kit/Page.svelte';
  import { DUE, PRACTICE } from '../addresses';
  import { practiceChanged, today } from '../shelf.svelte';
  import { loadTrained } from '../trained';
  import DrillStage from './DrillStage.svelte';
  import { puzzleOf, type Puzzle } from './puzzle';

  /** One sitting of drills: those that are due, or those of one skill. */
  let { skill }: { skill: string } = $props();

  const MOST_IN_A_SITTING = 10;

  const { practice } = shelves;
  const worker = new BotWorker();
  onDestroy(() => worker.close());
  let at = $state(0);
  let solved = $state(0);

  async function positionsFor(): Promise<Position[]> {
    const drills = await readDrills(practice);
    if (skill === DUE) return dueDrills(drills, today());
    const all = (await (await loadTrained()).drills()).filter((position) => position.skill === skill);
    const left = unsolved(all, drills);
    return left.length > 0 ? left : all;
  }

  async function prepare(): Promise<Puzzle[]> {
    const puzzles: Puzzle[] = [];
    for (const position of await positionsFor()) {
      const puzzle = await puzzleOf(position);
      if (puzzle && puzzles.push(puzzle) === MOST_IN_A_SITTING) break;
    }
    return puzzles;
  }

  async function answered({ position }: Puzzle, isRight: boolean): Promise<string> {
    solved += Number(isRight);
    const drill = await keepAnswer(practice, position, isRight, today(), Date.now()).catch(alreadyReported);
    practiceChanged();
    return drill?.due ? m.drill_comes_back({ day: dateName(noonOf(drill.due)) }) : '';
  }
</script>

{#snippet nothing()}<span></span>{/snippet}
{#snippet close()}<IconButton icon="close" label={m.close()} href={PRACTICE} />{/snippet}

{#await untrack(prepare) then puzzles}
  {#if at < puzzles.length}
    <main>
      <h1 class="unseen">{m.practice()}</h1>
      {#key at}
        {const puzzle = untrack(() => puzzles[at])}
        <DrillStage
          {puzzle}
          {worker}
          place="{at + 1}/{puzzles.length}"
          left={nothing}
          right={close}
          onanswer={(isRight) => answered(puzzle, isRight)}
          onnext={() => at++}
        />
      {/key}
    </main>
  {:else}
    <Page title={m.practice()} back={PRACTICE}>
      <p class={['panel mid', { winner: solved > 0 }]} role="status">
        {puzzles.length > 0 ? m.drill_sitting({ solved, count: puzzles.length }) : m.drill_none()}
      </p>
      {#snippet footer()}<a class="btn go grow" href={PRACTICE} data-sveltekit-replacestate>
          {m.drill_done()}
        </a>{/snippet}
    </Page>
  {/if}
{:catch}
  <DeadEnd text={m.page_failed()} />
{/await}

<style>
  main {
    height: 100%;
  }
</style>
