<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { numberOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { Shown } from '../parts';
  import { isAttacker, pointsBySide, roleOf } from '../sides';

  /** How far the declarer's side has come, from the left, and the defence from the right. */
  let { live, view }: Shown = $props();

  const all = $derived(layoutOf(view.options).points);
  // Taking everything makes a contract above 20.
  const target = $derived(Math.min(all, numberOf(view.contract ?? 0)));
  const { attack, defence, open } = $derived(pointsBySide(view));
  const role = $derived(view.seat !== null && live.isOwn(view.seat) ? roleOf(view, view.seat) : 'unknown');
  const isSettled = $derived(view.phase === 'over');
</script>

<div data-testid="points">
  {#if view.points === null}
    <div class="row between">
      <span>{m.declarer_needs()} <b class="num gold">{target}</b></span>
      <span class="muted"><Icon name="lock" size="1.1em" /> {m.points_hidden()}</span>
    </div>
  {:else}
    <div class="row between">
      <span>
        {isAttacker(role) ? m.your_side() : m.declarers_side()} <b class="num gold">{attack}</b><span class="muted">
          /{target}
        </span>
      </span>
      {#if attack >= target}
        <span class="tag"><Icon name="check" size="1em" />{m.progress_made()}</span>
      {:else if defence > all - target}
        <span class="tag blue">{isSettled ? m.progress_short({ count: target - attack }) : m.progress_beaten()}</span>
      {:else}
        <span class="tag plain">{m.progress_to_go({ count: target - attack })}</span>
      {/if}
      <span>
        {role === 'defender' ? m.your_defence() : m.defence()}
        <b class="num def">{defence}</b>{#if defence <= all - target && attack < target}<span class="muted">
            /{all + 1 - target}
          </span>{/if}
      </span>
    </div>
    <div class="track" aria-hidden="true" title={open > 0 ? m.open_points_meaning() : undefined}>
      {#each { length: all }, point (point)}
        <i
          class={{
            attack: point < attack,
            open: point >= attack && point < attack + open,
            defence: point >= all - defence,
            goal: point === target - 1,
          }}
        ></i>
      {/each}
    </div>
    {#if open > 0}<span class="unseen">{m.open_points_meaning()}: {open}</span>{/if}
  {/if}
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
    height: 11px;
    border-radius: 2px;
    background: #ffffff24;
  }
  .attack {
    background: var(--gold);
  }
  .open {
    background: #ffffff4d;
  }
  .open::before {
    content: '?';
    position: absolute;
    inset: 0;
    font: 800 10px / 11px var(--font);
    text-align: center;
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
    height: 19px;
    border-radius: 1px;
    background: var(--text);
  }
</style>
