<script lang="ts">
  import { finishOf, scoresOf, shareOf } from '$lib/games/mighty/scoring';
  import type { State } from '$lib/games/mighty/state';
  import { m } from '$lib/paraglide/messages';
  import { listed, signed } from '$lib/ui/app/formats';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import PointsBar from '../facts/PointsBar.svelte';
  import type { Shown } from '../parts';
  import { seatsAtTable } from '../places';
  import { roleOf } from '../sides';
  import { pointsSum, unitLines } from './reckoning';

  let { live, view, end }: Shown & { end: State } = $props();

  const finish = $derived(finishOf(end));
  const scores = $derived(scoresOf(end));
  const lines = $derived([pointsSum(view, finish, (seat) => live.nameOf(seat)), ...unitLines(view.options, finish)]);

  function roleName(seat: number): string {
    const role = roleOf(view, seat);
    return role === 'declarer' ? m.declarer() : role === 'friend' ? m.friend() : m.defence();
  }
</script>

<PointsBar {live} {view} />
<div class="steps mid">
  {#each lines.filter(Boolean) as line (line)}<p>{line}</p>{/each}
</div>
<ul>
  {#each seatsAtTable(view) as seat (seat)}
    <li>
      <Avatar id={live.snapshot.seats[seat].member.avatar} size={34} />
      <b class="name clip">{live.nameOf(seat)}</b>
      <b class={['num', { good: scores[seat] > 0, bad: scores[seat] < 0 }]}>{signed(scores[seat])}</b>
      <small>{roleName(seat)}<br />{m.units({ count: Math.abs(shareOf(end, seat)) })}</small>
    </li>
  {/each}
</ul>
{#if view.out.length > 0}
  <small class="out mid">{m.out_scores_nothing({ names: listed(view.out.map((seat) => live.nameOf(seat))) })}</small>
{/if}

<style>
  .steps {
    margin: 10px 0;
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.45;
  }
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    text-align: center;
  }
  .out {
    margin-top: var(--s2);
  }
  .name {
    max-width: 100%;
    font-size: var(--t-small);
  }
  .num {
    font-size: 1.375rem;
  }
  small {
    font-size: var(--t-tag);
  }
  @media (max-width: 359.9px) {
    .name {
      font-size: var(--t-tag);
    }
  }
</style>
