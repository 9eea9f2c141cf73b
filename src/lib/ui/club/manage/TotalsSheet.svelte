<script lang="ts">
  import { bytesToHex } from '@noble/hashes/utils.js';
  import * as v from 'valibot';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { eveningDayOf } from '$lib/analysis/days';
  import { FRONT_PAGE, MOST_TOTALS, daySchema, shortDigest, type Change } from '$lib/club/lines';
  import { readOldTotals, type OldTotal, type TotalsTrouble } from '$lib/club/old-totals';
  import { foldName, type Entrant } from '$lib/club/roster';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { decodeText } from '$lib/records/file-text';
  import { signed } from '../../app/formats';
  import { toneOf } from '../../history/words';
  import Select from '../../kit/Select.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { eveningAddress } from '../addresses';
  import { PAD_GAME, type OpenClub } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import { newEntrant } from './entrants';
  import { houseRulesOf } from './house-rules';
  import RulesButton from './RulesButton.svelte';

  const DAY_MS = 86_400_000;
  const NEW_PERSON = '';
  /** The first bytes of an .xlsx or .ods, and of an .xls. */
  const WORKBOOK_MARKS = ['504b0304', 'd0cf11e0'];
  /** What Excel calls "CSV" is in the code page of its Windows, and nothing in the file says which. */
  const CODE_PAGES = [
    { locale: 'en', value: 'windows-1252', label: m.totals_western },
    { locale: 'ko', value: 'euc-kr', label: m.totals_korean },
    { locale: 'zh-Hant', value: 'big5', label: m.totals_chinese },
  ];

  /** Shows what was read, and whom each row is taken for, before any of it counts. Null bytes are too many. */
  let { open, bytes, onclose }: { open: OpenClub; bytes: Uint8Array | null; onclose: () => void } = $props();
  const { club } = $derived(open);
  const { book, amount } = $derived(open.gameHistories[PAD_GAME.id]);
  let codePage = $state((CODE_PAGES.find(({ locale }) => locale === getLocale()) ?? CODE_PAGES[0]).value);
  let day = $state(eveningDayOf(Date.now() - DAY_MS));
  let rules = $state.raw(untrack(() => houseRulesOf(club, book)));
  let chosen: Record<number, string> = $state({});

  const isWorkbook = $derived(WORKBOOK_MARKS.includes(bytesToHex(bytes?.slice(0, 4) ?? new Uint8Array())));
  const unicode = $derived(bytes && decodeText(bytes));
  const read: OldTotal[] | TotalsTrouble = $derived(
    bytes ? readOldTotals(unicode ?? new TextDecoder(codePage).decode(bytes)) : { kind: 'tooMany' },
  );
  const totals = $derived(Array.isArray(read) && !isWorkbook ? read : []);
  const choices = $derived([
    { value: NEW_PERSON, label: m.totals_new_person() },
    ...club.byName(club.roster.people).map(({ id }) => ({ value: id, label: club.nameOf(id) })),
  ]);

  /** The second row of one name is the second person of that name. */
  function personAt(index: number): string {
    const name = foldName(totals[index].name);
    const earlier = totals.slice(0, index).filter((other) => foldName(other.name) === name).length;
    const namesakes = club.roster.people.filter(
      (person) =>
        [person, ...person.merged].some((one) => foldName(one.name) === name) ||
        foldName(club.nameOf(person.id)) === name,
    );
    return chosen[index] ?? namesakes[earlier]?.id ?? NEW_PERSON;
  }

  function describe(trouble: TotalsTrouble): string {
    if ('line' in trouble) return (trouble.kind === 'noName' ? m.totals_no_name : m.totals_not_whole)(trouble);
    if (trouble.kind === 'tooMany') return m.totals_too_many({ count: MOST_TOTALS });
    return { nothing: m.totals_nothing, whichColumn: m.totals_which_column, quotes: m.totals_quotes }[trouble.kind]();
  }

  async function bringIn(): Promise<void> {
    const added: Entrant[] = [];
    const rows = totals.map(({ name, total, hands }, index): [string, number, number] => {
      if (personAt(index) !== NEW_PERSON) return [personAt(index), total, hands];
      added.push(newEntrant(name, [...club.roster.people, ...added]));
      return [added[added.length - 1].id, total, hands];
    });
    // The same totals make the same sheet, so a file that is brought in twice counts once.
    const page = shortDigest('totals', ...totals.map(({ name, total }) => `${foldName(name)} ${total}`).sort());
    const changes: Change[] = [
      ...added.map(({ id, ...value }): Change => ({ page: FRONT_PAGE, kind: 'person', subject: id, value })),
      { page, kind: 'day', subject: '', value: { day, at: 0 } },
      { page, kind: 'totals', subject: '', value: { game: PAD_GAME.id, scale: open.pad.scaleOf(rules.options), rows } },
    ];
    if (await ledgers.change(club.id, changes)) await goto(eveningAddress(club.id, day));
  }
</script>

<Sheet title={m.club_old_totals()} {onclose}>
  {#if isWorkbook}
    <p class="bad" role="alert">{m.totals_workbook()}</p>
  {:else}
    {#if bytes && unicode === null}
      <p>{m.totals_encoding()}</p>
      <div class="row">
        <Select
          label={m.totals_saved_in()}
          options={CODE_PAGES.map(({ value, label }) => ({ value, label: label() }))}
          value={codePage}
          onchange={(value) => (codePage = value)}
        />
      </div>
    {/if}
    {#if !Array.isArray(read)}
      <p class="bad" role="alert">{describe(read)}</p>
    {:else}
      <RulesButton {book} {rules} onchange={(picked) => (rules = picked)} />
      <label class="col">
        <span class="label">{m.totals_day()}</span>
        <input class="field" type="date" max="9999-12-31" bind:value={day} />
      </label>
      <ul class="list">
        {#each totals as { name, total, hands }, index (index)}
          <li class="row" data-testid="old-total">
            <span class="grow">
              <b>{name}</b>
              <small><b class={toneOf(total)}>{signed(total)}</b>{hands > 0 ? ` · ${amount(hands)}` : ''}</small>
            </span>
            <Select
              label={m.totals_counts_for({ name })}
              options={choices}
              value={personAt(index)}
              onchange={(id) => (chosen[index] = id)}
            />
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
  <Failure />
  {#snippet footer()}
    <button class="btn go grow" disabled={totals.length === 0 || !v.is(daySchema, day)} onclick={bringIn}>
      {m.totals_bring_in()}
    </button>
  {/snippet}
</Sheet>

<style>
  ul {
    padding: 0;
  }
  li {
    padding-block: var(--s1);
    overflow-wrap: anywhere;
  }
</style>
