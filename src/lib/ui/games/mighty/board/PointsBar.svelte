<script lang="ts">
  import { ALL_POINTS } from '$lib/games/mighty/cards';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { isAttacker, pointsBySide, roleOf } from './sides';

  let { view, target }: { view: View; target: number } = $props();
  const { attack, defence, open } = $derived(pointsBySide(view));
  const role = $derived(view.seat === null ? 'unknown' : roleOf(view, view.seat));
</script>

{#snippet goal(points: number, target: number)}
  <!-- "5 of 1" would read as nonsense. -->
  <span class={points > target ? 'unseen' : 'muted'}>{m.of_target({ target })}</span>
  {#if points > target}<Icon name="check" size="1em" />{/if}
{/snippet}

<div data-testid="points">
  <div class="row between">
    <span>
      {isAttacker(role) ? m.your_side() : m.declarers_side()} <b class="num gold">{attack}</b>
      {@render goal(attack, target)}
    </span>
    {#if open > 0}<span
        class="muted"
        title={m.open_points_meaning()}
        role="img"
        aria-label="{m.open_points_meaning()}: {open}"
      >
        ? <b class="num">{open}</b>
      </span>{/if}
    <span>
      {role === 'defender' ? m.your_defence() : m.defence()} <b class="num def">{defence}</b>
      {@render goal(defence, ALL_POINTS + 1 - target)}
    </span>
  </div>
  <div class="track">
    {#each { length: ALL_POINTS }, point (point)}
      <i class={{ attack: point < attack, defence: point >= ALL_POINTS - defence, goal: point === target - 1 }}></i>
    {/each}
  </div>
</div>

<style>
  .row {
    flex-wrap: wrap;
    gap: 0 var(--s1);
    font-size: var(--t-small);
    white-space: nowrap;
  }
  .num {
    font-size: 1.0625rem;
  }
  .track {
    display: flex;
    gap: 2px;
    margin-top: 4px;
  }
  i {
    position: relative;
    flex: 1;
    height: 9px;
    border-radius: 2px;
    background: #ffffff24;
  }
  .attack {
    background: var(--gold);
  }
  .defence {
    background: repeating-linear-gradient(120deg, var(--defence) 0 3px, #3e6f9c 3px 5px);
  }
  .goal {
    margin-right: 4px;
  }
  .goal::after {
    content: '';
    position: absolute;
    top: -4px;
    right: -4px;
    width: 2px;
    height: 17px;
    border-radius: 1px;
    background: var(--text);
  }
</style>
