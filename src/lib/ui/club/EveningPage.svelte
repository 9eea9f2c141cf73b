<script lang="ts">
  import * as v from 'valibot';
  import { noonOf } from '$lib/analysis/days';
  import { daySchema } from '$lib/club/lines';
  import type { Page as LedgerPage } from '$lib/club/page';
  import { m } from '$lib/paraglide/messages';
  import { listed } from '../app/formats';
  import { Query } from '../history/query.svelte';
  import { fullDateName } from '../history/words';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { clubAddress, padAddress } from './addresses';
  import { readClub } from './club';
  import Failure from './Failure.svelte';
  import { ledgers } from './ledgers.svelte';
  import Missing from './Missing.svelte';
  import Scores from './pad/Scores.svelte';

  let { id, day }: { id: string; day: string } = $props();

  $effect(() => void ledgers.collect());
  const read = new Query(async () => {
    const span = { from: day, to: day };
    const open = await readClub(id, async (book) => {
      const sheets = v.is(daySchema, span.from) ? await book.sheets(span) : [];
      return { pages: await Promise.all(sheets.sort((a, b) => a.at - b.at).map(({ page }) => book.page(page))) };
    });
    return open?.pages.length ? open : null;
  });
  const open = $derived(read.value);

  const removeTotals = (page: LedgerPage): void =>
    void ledgers.change(id, [{ page: page.id, kind: 'totals', subject: '', value: null }]);
</script>

<Page title={open ? fullDateName(noonOf(day)) : m.club_evenings()} subtitle={open?.club.name} back={clubAddress(id)}>
  <Missing {read} />
  {#if open}
    <Scores {open} pages={open.pages} {day} withStandings />
    {#each open.pages as page (page.id)}
      {const table = $derived(page.value('table'))}
      {#if table}
        <a class="panel item" href={padAddress(id, page.id)}>
          <Icon name="sheet" />
          <span class="grow">
            {m.pad_open()}<small>{listed(table.people.map((handle) => open.club.nameOf(handle)))}</small>
          </span>
          <Icon name="next" size={18} />
        </a>
      {:else if page.value('totals')}
        <button class="btn sm" onclick={() => removeTotals(page)}>
          <Icon name="trash" size={18} />{m.club_remove_totals()}
        </button>
      {/if}
    {/each}
    <Failure />
  {/if}
</Page>

<style>
  a {
    padding-block: var(--s2);
  }
</style>
