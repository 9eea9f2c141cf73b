<script lang="ts">
  import type { MoveValue } from '$lib/bots/search/verdict';
  import type { Move } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import SuitText from '../kit/SuitText.svelte';
  import type { Coach } from './coach';

  interface Props {
    coach: Coach;
    /** The best first. */
    rows: { value: MoveValue; name: string; note: string }[];
    onplay?: (move: Move) => void;
  }
  let { coach, rows, onplay }: Props = $props();

  // Bars differ by what a move costs, on a scale where a small cost looks small.
  const span = $derived(Math.max(coach.grain * 10, ...rows.map(({ value }) => value.cost * 1.25)));
</script>

<ol class="list">
  {#each rows as { value, name, note }, index (index)}
    <li class="row">
      <div class="grow">
        <div class="row between">
          <b><SuitText text={name} /></b>
          <b class={['num', index === 0 ? 'good' : 'muted']}>{coach.score(value.score)}</b>
        </div>
        <div class="row">
          <small>{note}</small><span class="bar grow">
            <i class={{ best: index === 0 }} style:width="{100 - (100 * Math.max(0, value.cost)) / span}%"></i>
          </span>
        </div>
      </div>
      {#if onplay}
        <button
          class={['btn sm', { go: index === 0 }]}
          aria-label="{m.coach_play()}: {name}"
          onclick={() => onplay(value.move)}
        >
          {m.coach_play()}
        </button>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
  }
  li {
    gap: var(--s3);
    padding-block: 6px;
    font-size: var(--t-action);
  }
  small {
    flex: none;
    width: 7.6em;
  }
  .num {
    white-space: nowrap;
  }
  i {
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--muted);
  }
  .best {
    background: var(--good);
  }
</style>
