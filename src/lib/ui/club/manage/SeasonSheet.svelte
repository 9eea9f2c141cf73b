<script lang="ts">
  import * as v from 'valibot';
  import { untrack } from 'svelte';
  import { FRONT_PAGE, MOST_CLUB_NAME_LENGTH, MOST_HANDS, daySchema, type Change } from '$lib/club/lines';
  import type { Season } from '$lib/club/seasons';
  import { m } from '$lib/paraglide/messages';
  import { tidy } from '$lib/room/text';
  import { readNumber } from '../../house/words';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';

  /** All time has only its least number of hands. */
  let { club, season, onclose }: { club: Club; season: Season; onclose: () => void } = $props();
  const typed = $state(untrack(() => ({ ...season, to: season.to ?? '', least: String(season.least) })));

  const isAllTime = $derived(season.id === '');
  const name = $derived(tidy(typed.name, MOST_CLUB_NAME_LENGTH));
  const least = $derived(readNumber(typed.least.trim() || '0', [0, MOST_HANDS]));
  const hasDates = $derived(
    v.is(daySchema, typed.from) && (typed.to === '' || (v.is(daySchema, typed.to) && typed.to >= typed.from)),
  );
  const place = $derived({ page: FRONT_PAGE, subject: season.id });

  async function write(change: Change): Promise<void> {
    if (await ledgers.change(club.id, [change])) onclose();
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (least === null) return;
    const value = { name, from: typed.from, to: typed.to || null, least };
    void write(isAllTime ? { ...place, kind: 'least', value: least } : { ...place, kind: 'season', value });
  }
</script>

<Sheet title={isAllTime ? m.stats_all_time() : m.club_season()} {onclose}>
  <form class="col" onsubmit={save}>
    {#if !isAllTime}
      <label class="col">
        <span class="label">{m.club_season_name()}</span>
        <input class="field" maxlength={MOST_CLUB_NAME_LENGTH} bind:value={typed.name} />
      </label>
      <label class="col">
        <span class="label">{m.club_season_from()}</span>
        <input class="field" type="date" max="9999-12-31" bind:value={typed.from} />
      </label>
      <label class="col">
        <span class="label">{m.club_season_to()}</span>
        <input class="field" type="date" max="9999-12-31" bind:value={typed.to} />
      </label>
      {#if !hasDates}<p class="bad" role="alert">{m.club_season_dates()}</p>{/if}
    {/if}
    <label class="col">
      <span class="label">{m.club_least()}</span>
      <input class="field" inputmode="numeric" maxlength="12" bind:value={typed.least} />
    </label>
    {#if least === null}<p class="bad" role="alert">{m.club_least_bad()}</p>{/if}
    <Failure />
    <button class="btn go" disabled={least === null || !hasDates || (!isAllTime && name === '')}>
      {m.club_save()}
    </button>
  </form>
  {#if club.front.value('season', season.id)}
    <button class="item bad" onclick={() => write({ ...place, kind: 'season', value: null })}>
      <Icon name="trash" /><span>{m.club_season_remove()}<small>{m.club_take_off_note()}</small></span>
    </button>
  {/if}
</Sheet>

<style>
  form {
    gap: var(--s3);
  }
  label {
    gap: var(--s1);
  }
</style>
