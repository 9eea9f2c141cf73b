<script lang="ts">
  import { NOBODY } from '$lib/games/game';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { layoutOf } from '$lib/games/mighty/layout';
  import { shareOf, signedUnit, type Finish } from '$lib/games/mighty/scoring';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '$lib/ui/app/formats';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import { ALL_SEATS, placeOf } from '../places';
  import PointsBar from '../PointsBar.svelte';
  import { pointsSum, unitLines } from './reckoning';
  import { roleOf } from '../sides';

  let { live, view, finish }: { live: LiveTable<MightyTypes>; view: View; finish: Finish } = $props();

  const ROLE_NAMES = { declarer: m.declarer, friend: m.friend, defender: m.defence, unknown: m.defence };
  const unit = $derived(signedUnit(view.options, finish));
  const seats = $derived([...ALL_SEATS].sort((a, b) => placeOf(view, a) - placeOf(view, b)));
</script>

<PointsBar {view} target={finish.contract} />
<div class="steps mid">
  <p>{pointsSum(view, finish, (seat) => live.nameOf(seat))}</p>
  {#each unitLines(view.options, finish) as line (line)}<p>{line}</p>{/each}
</div>
<ul>
  {#each seats as seat (seat)}
    {const share = $derived(
      shareOf(
        {
          layout: layoutOf(view.options),
          out: 0,
          declarer: view.declarer ?? NOBODY,
          friend: typeof view.friend === 'number' ? view.friend : NOBODY,
        },
        seat,
      ),
    )}
    <li>
      <Avatar id={live.snapshot.seats[seat].member.avatar} size={34} />
      <b class="name clip">{live.nameOf(seat)}</b>
      <b class={['num', { good: share * unit > 0, bad: share * unit < 0 }]}>{signed(share * unit)}</b>
      <small>{ROLE_NAMES[roleOf(view, seat)]()}<br />{m.units({ count: Math.abs(share) })}</small>
    </li>
  {/each}
</ul>

<style>
  .steps {
    margin: 10px 0;
    color: var(--muted);
    font-size: 0.8125rem;
    line-height: 1.45;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    text-align: center;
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
