<script lang="ts">
  import { untrack } from 'svelte';
  import { noonOf } from '$lib/analysis/days';
  import { FRONT_PAGE, type Change } from '$lib/club/lines';
  import type { Person } from '$lib/club/roster';
  import { ALL_TIME } from '$lib/club/seasons';
  import { byDay, handlesOn } from '$lib/club/standings';
  import { m } from '$lib/paraglide/messages';
  import { MAX_NAME_LENGTH, tidyName } from '../../app/players';
  import { Query } from '../../history/query.svelte';
  import { dateName } from '../../history/words';
  import Sheet from '../../kit/Sheet.svelte';
  import type { Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import { newEntrant } from './entrants';

  /** For two people who were entered as one: the evenings that are ticked go to a new entry. */
  let { club, person, onclose }: { club: Club; person: Person; onclose: () => void } = $props();
  let name = $state(untrack(() => person.name));
  let ticked: string[] = $state([]);

  const read = new Query(async () => {
    const own = person;
    const sheets = (await ledgers.clubs.read(club.id, (book) => book.sheets(ALL_TIME))) ?? [];
    return byDay(sheets.filter((sheet) => handlesOn(sheet, own).length > 0));
  });

  async function split(): Promise<void> {
    const { id, ...value } = newEntrant(tidyName(name), club.roster.people);
    const recasts = ticked
      .flatMap((day) => read.value?.get(day) ?? [])
      .flatMap((sheet) =>
        handlesOn(sheet, person).map((subject): Change => ({ page: sheet.page, kind: 'recast', subject, value: id })),
      );
    if (await ledgers.change(club.id, [{ page: FRONT_PAGE, kind: 'person', subject: id, value }, ...recasts]))
      onclose();
  }
</script>

<Sheet title={m.club_split()} {onclose}>
  <label class="col">
    <span class="label">{m.club_split_name()}</span>
    <input class="field" maxlength={MAX_NAME_LENGTH} bind:value={name} />
  </label>
  <fieldset>
    <legend class="label">{m.club_split_evenings()}</legend>
    {#each [...(read.value?.keys() ?? [])].reverse() as day (day)}
      <label class="radio row">
        <input type="checkbox" value={day} bind:group={ticked} />{dateName(noonOf(day), true)}
      </label>
    {:else}
      {#if read.value}<p class="muted">{m.stats_empty()}</p>{/if}
    {/each}
  </fieldset>
  <Failure />
  {#snippet footer()}
    <button class="btn go grow" disabled={ticked.length === 0 || tidyName(name) === ''} onclick={split}>
      {m.club_save()}
    </button>
  {/snippet}
</Sheet>
