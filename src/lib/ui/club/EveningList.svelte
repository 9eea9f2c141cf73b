<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { sumOf, type SheetSums } from '$lib/club/sheet';
  import { byDay, rank, standingsOf } from '$lib/club/standings';
  import { m } from '$lib/paraglide/messages';
  import { listed } from '../app/formats';
  import { dateName } from '../history/words';
  import Icon from '../kit/Icon.svelte';
  import { eveningAddress } from './addresses';
  import { scalesOf, type OpenClub } from './club';

  const AT_A_TIME = 10;

  let { open, sheets }: { open: OpenClub; sheets: SheetSums[] } = $props();
  let length = $state(AT_A_TIME);
  const days = $derived([...byDay(sheets)].reverse());

  function summarise(own: SheetSums[]): { amounts: string; leaders: string } {
    const sums = sumOf(own);
    const scales = scalesOf(open, Object.keys(sums));
    const amounts = scales.map(({ key, gameHistory }) =>
      sums[key].hands ? gameHistory.amount(sums[key].hands.games) : m.club_old_totals(),
    );
    const ranked = rank(standingsOf(sums[scales[0]?.key] ?? {}, open.club.roster), 'total', 0);
    const leaders = ranked.filter(({ place }) => place === 1).map(({ person }) => open.club.nameOf(person.id));
    return { amounts: amounts.join(' · '), leaders: listed(leaders) };
  }
</script>

{#if days.length > 0}
  <section class="panel">
    <h2 class="label">{m.club_evenings()}</h2>
    <div class="list">
      {#each days.slice(0, length) as [day, own] (day)}
        {const { amounts, leaders } = $derived(summarise(own))}
        <a class="item" href={eveningAddress(open.club.id, day)} data-testid="evening">
          <span class="grow">{dateName(noonOf(day), true)}<small>{amounts}</small></span>
          <span class="leader row gold">
            {#if leaders}<Icon name="crown" size={14} /><span class="clip">{leaders}</span>{/if}
          </span>
          <Icon name="next" size={18} />
        </a>
      {/each}
    </div>
  </section>
  {#if days.length > length}
    <button class="btn sm" onclick={() => (length += AT_A_TIME)}>{m.history_earlier()}</button>
  {/if}
{/if}

<style>
  section {
    padding-bottom: var(--s1);
  }
  .leader {
    gap: 5px;
    max-width: 40%;
    font-size: var(--t-small);
  }
</style>
