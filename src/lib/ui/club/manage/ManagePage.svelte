<script lang="ts">
  import { goto } from '$app/navigation';
  import { eveningDayOf, noonOf } from '$lib/analysis/days';
  import { FRONT_PAGE, MOST_CLUB_NAME_LENGTH } from '$lib/club/lines';
  import { MOST_TOTALS_BYTES } from '$lib/club/old-totals';
  import { seasonsOf, type Season } from '$lib/club/seasons';
  import { m } from '$lib/paraglide/messages';
  import { roomsOf } from '$lib/storage/clubs/collect';
  import { newId } from '../../app/ids';
  import FileButton from '../../backup/FileButton.svelte';
  import { CLUBS } from '../../history/addresses';
  import { Query } from '../../history/query.svelte';
  import { fullDateName } from '../../history/words';
  import Confirm from '../../kit/Confirm.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import { clubAddress } from '../addresses';
  import Changes from '../Changes.svelte';
  import { PAD_GAME, readClub, type Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import Missing from '../Missing.svelte';
  import NameSheet from '../NameSheet.svelte';
  import { houseRulesOf } from './house-rules';
  import MoveSheet from './MoveSheet.svelte';
  import RulesButton from './RulesButton.svelte';
  import SeasonSheet from './SeasonSheet.svelte';
  import TotalsSheet from './TotalsSheet.svelte';

  const USUAL_LEAST = 10;

  let { id }: { id: string } = $props();
  let sheet: 'name' | 'key' | 'move' | 'leave' | Season | { bytes: Uint8Array | null } | null = $state.raw(null);
  const onclose = (): void => void (sheet = null);
  const front = { page: FRONT_PAGE, subject: '' };

  const read = new Query(() => readClub(id, async () => ({})));
  const open = $derived(read.value);

  function spanOf({ id: own, from, to, least }: Season): string {
    const days = own === '' ? [] : [`${fullDateName(noonOf(from))} – ${to === null ? '' : fullDateName(noonOf(to))}`];
    return [...days, least > 0 ? m.club_needs({ count: least }) : m.club_all_rank()].join(' · ');
  }

  const newSeason = (): Season => ({
    id: newId(),
    name: '',
    from: eveningDayOf(Date.now()),
    to: null,
    least: USUAL_LEAST,
  });

  async function readTotals(file: File): Promise<void> {
    sheet = { bytes: file.size > MOST_TOTALS_BYTES ? null : new Uint8Array(await file.arrayBuffer()) };
  }

  async function leave(club: Club): Promise<void> {
    const hasLeft = await ledgers.attempt((clubs) => clubs.remove(club.id, roomsOf(club)).then(() => true));
    if (hasLeft) await goto(CLUBS, { replaceState: true });
  }
</script>

<Page title={m.club_manage()} subtitle={open?.club.name} back={clubAddress(id)}>
  <Missing {read} />
  {#if open}
    {const { club } = $derived(open)}
    {const { book } = $derived(open.gameHistories[PAD_GAME.id])}
    <button class="panel item name" onclick={() => (sheet = 'name')}>
      <Icon name="crown" /><span class="grow"><small>{m.club_name()}</small>{club.name}</span><Icon
        name="next"
        size={18}
      />
    </button>
    <RulesButton
      {book}
      rules={houseRulesOf(club, book)}
      onchange={(rules) => ledgers.change(id, [{ ...front, kind: 'rules', value: { game: PAD_GAME.id, ...rules } }])}
    />
    <section class="panel">
      <h2 class="label">{m.club_seasons()}</h2>
      <div class="list">
        {#each seasonsOf(club.front) as season (season.id)}
          <button class="item" onclick={() => (sheet = season)}>
            <span class="grow">{season.name || m.stats_all_time()}<small>{spanOf(season)}</small></span>
            <Icon name="next" size={18} />
          </button>
        {/each}
        <button class="item" onclick={() => (sheet = newSeason())}><Icon name="plus" />{m.club_season_new()}</button>
      </div>
    </section>
    <section class="panel list actions">
      <FileButton kind="item" icon="down" label={m.totals_from_csv()} onfile={readTotals} />
      <button class="item" onclick={() => (sheet = 'move')}><Icon name="next" />{m.club_move()}</button>
      <button class="item" onclick={() => (sheet = 'key')}><Icon name="lock" />{m.club_new_key()}</button>
      <button class="item bad" onclick={() => (sheet = 'leave')}><Icon name="trash" />{m.club_leave()}</button>
    </section>
    <Failure />
    <Changes {open} pages={[club.front]} />
  {/if}
</Page>

{#if open && sheet}
  {const { club } = $derived(open)}
  {#if sheet === 'name'}
    <NameSheet
      title={m.club_rename()}
      label={m.club_name()}
      action={m.club_save()}
      longest={MOST_CLUB_NAME_LENGTH}
      name={club.front.value('name') ?? ''}
      onsave={(value) => ledgers.change(id, [{ ...front, kind: 'name', value }])}
      {onclose}
    />
  {:else if sheet === 'key'}
    <Confirm
      action={m.club_new_key()}
      text={m.club_new_key_note()}
      onconfirm={() => ledgers.share(id, null)}
      {onclose}
    />
  {:else if sheet === 'leave'}
    <Confirm action={m.club_leave()} text={m.club_leave_text()} onconfirm={() => leave(club)} {onclose} />
  {:else if sheet === 'move'}
    <MoveSheet {club} {onclose} />
  {:else if 'bytes' in sheet}
    <TotalsSheet {open} bytes={sheet.bytes} {onclose} />
  {:else}
    <SeasonSheet {club} season={sheet} {onclose} />
  {/if}
{/if}

<style>
  section {
    padding-bottom: var(--s1);
    overflow-wrap: anywhere;
  }
  .actions {
    padding-top: var(--s1);
  }
  .name {
    padding-block: var(--s2);
    background: var(--ink-2);
    overflow-wrap: anywhere;
  }
</style>
