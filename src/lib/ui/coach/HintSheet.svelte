<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { BotWorker } from '$lib/bots/bot-worker';
  import type { MoveValue } from '$lib/bots/search/verdict';
  import type { BaseView, Move } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import { type Coach } from './coach';
  import MoveBars from './MoveBars.svelte';
  import { gameUi } from '../games/registry';

  let { live, onclose }: { live: LiveTable; onclose: () => void } = $props();

  const MOVES_SHOWN = 3;

  // Its own worker, so that closing the sheet can end the search.
  const worker = new BotWorker();
  onDestroy(() => worker.close());
  const { game, view } = untrack(() => live.snapshot);
  const advice = Promise.all([
    gameUi(game).load.coach(),
    view ? worker.assess({ game, view, seed: view.publicMoves }) : [],
  ]);
  untrack(() => live.table.noteAid('hint'));

  // A turn timer may move for the player meanwhile.
  $effect(() => {
    if (live.snapshot.view?.publicMoves !== view?.publicMoves) onclose();
  });

  /** Copies of one card make moves that read alike, and one of them is enough. */
  function rowsOf(
    coach: Coach,
    seen: BaseView,
    values: MoveValue[],
  ): { value: MoveValue; name: string; note: string }[] {
    return values
      .map((value, index) => ({
        value,
        name: coach.choiceName(seen, [value.move], (seat) => live.nameOf(seat)),
        note:
          index === 0
            ? m.coach_best()
            : value.cost < Math.max(coach.grain, 2 * value.costError)
              ? m.coach_as_good()
              : m.coach_worse(),
      }))
      .filter(({ name }, index, rows) => rows.findIndex((row) => row.name === name) === index)
      .slice(0, MOVES_SHOWN);
  }

  function play(move: Move): void {
    live.play(move);
    onclose();
  }
</script>

<Sheet title={m.hint()} {onclose}>
  {#await advice}
    <p class="waiting muted" role="status">{m.coach_thinking()}</p>
  {:then [coach, values]}
    {#if view}
      <p class="row reason" role="status">
        <span class="gold"><Icon name="bulb" /></span><SuitText
          text={coach.reason(view, values[0].move) ?? m.coach_no_better()}
        />
      </p>
      <MoveBars {coach} rows={rowsOf(coach, view, values)} onplay={play} />
      <small>{coach.scale()}</small>
    {/if}
  {:catch}
    <p role="alert">{m.page_failed()}</p>
  {/await}
</Sheet>

<style>
  .waiting {
    display: grid;
    place-items: center;
    min-height: 230px;
  }
  .reason {
    font-size: 0.9375rem;
    font-weight: 600;
  }
</style>
