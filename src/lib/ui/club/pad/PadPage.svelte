<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import type { Change } from '$lib/club/lines';
  import { handsOn, recastOn } from '$lib/club/sheet';
  import { m } from '$lib/paraglide/messages';
  import { RECORD_VERSION } from '$lib/records/record';
  import { listed } from '../../app/formats';
  import { newId } from '../../app/ids';
  import { Query } from '../../history/query.svelte';
  import { dateName } from '../../history/words';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Page from '../../kit/Page.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { clubAddress } from '../addresses';
  import { PAD_GAME, readClub } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import Missing from '../Missing.svelte';
  import { TableDraft } from './draft.svelte';
  import Scores from './Scores.svelte';
  import { optionsAt, turnAt } from './table';
  import TableForm from './TableForm.svelte';

  let { clubId, pageId }: { clubId: string; pageId: string } = $props();
  /** The subject of the hand being entered. A second tap on Save writes the same hand again, and not another. */
  let entering: string | null = $state(null);
  let draft: TableDraft | null = $state.raw(null);

  const read = new Query(async () => {
    const asked = pageId;
    const open = await readClub(clubId, async (book) => ({ page: await book.page(asked) }));
    const [table, date] = [open?.page.value('table'), open?.page.value('day')];
    if (!open || !table || !date) return null;
    const { book } = open.gameHistories[PAD_GAME.id];
    const options = optionsAt(book, table);
    const last = handsOn(open.page).at(-1);
    const present = table.people.map((handle) => open.club.roster.idOf(recastOn(open.page, handle)));
    return options && { ...open, table, date, book, options, last, present, ...turnAt(open.pad, options, table, last) };
  });
  const open = $derived(read.value);
  type Open = NonNullable<typeof open>;

  async function save({ table, dealer, last }: Open, subject: string, fields: object): Promise<void> {
    const record = { version: RECORD_VERSION, game: PAD_GAME.id, ...fields };
    const order = last?.subject === subject ? last.order : Math.max(last?.order ?? 0, table.since) + 1;
    const value = { order, seats: table.people, record, dealer: table.people[dealer] };
    const change: Change = { page: pageId, kind: 'hand', subject, value };
    if (await ledgers.change(clubId, [change])) entering = null;
  }

  function layTable({ club, book, table, present, dealer, date }: Open): void {
    const rules = { options: table.options, name: table.name };
    const start = { people: [...new Set(present)], dealer: present[dealer], size: table.size, day: date.day, rules };
    draft = new TableDraft(club, book, start);
  }

  async function saveTable({ last, date }: Open, laid: TableDraft): Promise<void> {
    if (await ledgers.change(clubId, laid.changes(pageId, last?.order ?? 0, date.at))) draft = null;
  }
</script>

<Page title={m.pad()} subtitle={open ? `${open.club.name} · ${dateName(noonOf(open.date.day))}` : undefined}>
  {#snippet corner()}
    {#if open}<IconButton icon="crown" label={m.club_standings()} href={clubAddress(clubId)} />{/if}
  {/snippet}
  <Missing {read} />
  {#if open}
    {const { club, present, dealer, sitters, page, date } = $derived(open)}
    <div class="panel chosen row" role="status" data-testid="turn">
      <Avatar id={club.roster.personOf(present[dealer]).avatar} size={36} />
      <p class="grow">
        <b>{m.pad_deals({ name: club.nameOf(present[dealer]) })}</b>
        {#if sitters.length > 0}
          <small>{m.pad_sitting_out({ names: listed(sitters.map((seat) => club.nameOf(present[seat]))) })}</small>
        {/if}
      </p>
    </div>
    <Scores {open} pages={[page]} day={date.day} {present} options={open.options} />
  {/if}
  {#snippet footer()}
    {#if open}
      <Failure />
      <button class="btn" onclick={() => layTable(open)}><Icon name="friend" size={18} />{m.pad_table()}</button>
      <button class="btn go grow" onclick={() => (entering = newId())}>{m.pad_add_hand()}</button>
    {/if}
  {/snippet}
</Page>

{#if open && entering !== null}
  {const subject = $derived(entering)}
  <Sheet title={m.pad_add_hand()} onclose={() => (entering = null)}>
    <Failure />
    {#key open.table.people.join()}
      <open.pad.HandForm
        options={open.options}
        people={open.present.map((id) => ({
          name: open.club.nameOf(id),
          avatar: open.club.roster.personOf(id).avatar,
        }))}
        sitters={open.sitters}
        onsave={(fields) => save(open, subject, fields)}
      />
    {/key}
  </Sheet>
{:else if open && draft}
  {const laid = $derived(draft)}
  <Sheet title={m.pad_who()} onclose={() => (draft = null)}>
    <TableForm draft={laid} />
    <Failure />
    {#snippet footer()}
      <button class="btn go grow" disabled={!laid.isPlayable} onclick={() => saveTable(open, laid)}>
        {m.club_save()}
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .chosen {
    gap: var(--s3);
    overflow-wrap: anywhere;
  }
  b {
    font-size: var(--t-action);
  }
</style>
