<script lang="ts">
  import { countPoints } from '$lib/games/mighty/cards';
  import { cardPlayed } from '$lib/games/mighty/moves';
  import { seatOfPlay, type Trick } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import { cardNameIn } from '../../words';
  import type { Shown } from '../parts';
  import { finishedTricks } from '../trick-facts';
  import LastTrick from './LastTrick.svelte';

  /** The finished tricks. While points are hidden, only the last may be looked at, as at a real table. */
  let { live, view, newestFirst = false }: Shown & { newestFirst?: boolean } = $props();

  const nameOf = (seat: number): string => live.nameOf(seat);
  const isHidden = $derived(view.points === null);
  const tricks = $derived([...finishedTricks(view).entries()].slice(isHidden ? -1 : 0));
  const inWords = (trick: Trick): string =>
    trick.plays
      .map((move, place) => `${nameOf(seatOfPlay(view, trick, place))}: ${cardNameIn(view, cardPlayed(move))}`)
      .join('; ');
</script>

<ol data-testid="tricks">
  {#each newestFirst ? tricks.toReversed() : tricks as [index, trick] (index)}
    {const points = $derived(isHidden || view.options.seats === 2 ? 0 : countPoints(trick.plays.map(cardPlayed)))}
    <li class="row">
      <span class="number muted">{index + 1}</span>
      <span role="img" aria-label={inWords(trick)} title={inWords(trick)}><LastTrick {view} {trick} /></span>
      <b class="grow clip">{nameOf(trick.winner)}</b>
      {#if points > 0}<span class="tag plain">{m.points_short({ count: points })}</span>{/if}
    </li>
  {/each}
</ol>
{#if isHidden}<small>{m.tricks_hidden()}</small>{/if}

<style>
  ol {
    --card: 22px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 2px 0;
    font-size: min(var(--t-small), 16px);
  }
  .row {
    gap: 6px;
  }
  .number {
    flex: none;
    width: 1.3em;
    text-align: end;
  }
</style>
