<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { eveningDayOf } from '$lib/analysis/days';
  import { m } from '$lib/paraglide/messages';
  import { listed } from '../../app/formats';
  import { newId } from '../../app/ids';
  import { profile } from '../../app/profile.svelte';
  import { Query } from '../../history/query.svelte';
  import Reading from '../../history/Reading.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import Select from '../../kit/Select.svelte';
  import { clubAddress, padAddress } from '../addresses';
  import { PAD_GAME, listClubs, type Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import { houseRulesOf } from '../manage/house-rules';
  import { TableDraft } from './draft.svelte';
  import TableForm from './TableForm.svelte';

  const NEW_CLUB = '';

  let { clubId }: { clubId?: string } = $props();
  const today = eveningDayOf(Date.now());
  let wanted = $derived(clubId ?? profile.settings.choices.pad);
  let isStarting = $state(false);

  /** Today's pads, to go on with. */
  async function padsOf(club: Club): Promise<{ club: Club; page: string; people: string[] }[]> {
    const pages = await ledgers.clubs.read(club.id, async (book) => {
      const sheets = await book.sheets({ from: today, to: today });
      return Promise.all(sheets.filter(({ isPad }) => isPad).map(({ page }) => book.page(page)));
    });
    return (pages ?? []).map((page) => ({ club, page: page.id, people: page.value('table')?.people ?? [] }));
  }

  const read = new Query(async () => {
    const [clubs, book] = await Promise.all([listClubs(), PAD_GAME.load.ruleBook()]);
    return { clubs, book, pads: (await Promise.all(clubs.map(padsOf))).flat() };
  });
  const clubs = $derived(read.value?.clubs ?? []);
  const club = $derived(
    wanted === NEW_CLUB
      ? null
      : (clubs.find(({ id }) => id === wanted) ?? clubs.find(({ card }) => !card.isGuessed) ?? null),
  );
  // A change to the ledger must not clear what has been picked.
  const draftFor = $derived(read.value && `${profile.id}/${club?.id}`);
  const draft = $derived(
    draftFor &&
      untrack(() => {
        const book = read.value?.book;
        const start = { people: [], dealer: '', size: '', day: today };
        return book && new TableDraft(club, book, { ...start, rules: houseRulesOf(club, book) });
      }),
  );

  async function start(laid: TableDraft): Promise<void> {
    isStarting = true;
    const id = club?.id ?? (await ledgers.create(m.club_first_name()));
    const page = newId();
    if (id && (await ledgers.change(id, laid.changes(page, 0, Date.now())))) {
      profile.choose('pad', id);
      await goto(padAddress(id, page), { replaceState: true });
    }
    isStarting = false;
  }
</script>

<Page title={m.pad()} back={clubId && club ? clubAddress(club.id) : '#/'}>
  <Reading failed={read.failed} />
  {#if draft && !isStarting}
    {#each read.value?.pads.filter((pad) => !clubId || pad.club.id === clubId) ?? [] as pad (pad.page)}
      <a class="panel chosen item" href={padAddress(pad.club.id, pad.page)} data-sveltekit-replacestate>
        <span class="gold"><Icon name="sheet" /></span>
        <span class="grow">
          {m.pad_go_on()}<small>{pad.club.name} · {listed(pad.people.map((id) => pad.club.nameOf(id)))}</small>
        </span>
        <Icon name="next" size={18} />
      </a>
    {/each}
    <h2>{m.pad_who()}</h2>
    {#if clubs.length > 0}
      <div class="row">
        <Select
          label={m.club()}
          options={[
            ...clubs.map(({ id, name }) => ({ value: id, label: name })),
            { value: NEW_CLUB, label: m.club_new() },
          ]}
          value={club?.id ?? NEW_CLUB}
          onchange={(id) => (wanted = id)}
        />
      </div>
    {/if}
    <TableForm {draft} />
  {/if}
  {#snippet footer()}
    <Failure />
    <button
      class="btn go grow"
      disabled={!draft || !draft.isPlayable || isStarting}
      onclick={() => draft && start(draft)}
    >
      {m.pad_start()}
    </button>
  {/snippet}
</Page>

<style>
  a {
    padding-block: 10px;
    overflow-wrap: anywhere;
  }
</style>
