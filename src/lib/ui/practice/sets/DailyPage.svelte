<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { m } from '$lib/paraglide/messages';
  import { daysAfter, isDay, longestStreak, streakOf } from '$lib/practice/calendar';
  import { dailySetId, daysPlayed, readSet, totalOf } from '$lib/practice/sets';
  import { signed } from '../../app/formats';
  import Figures from '../../history/Figures.svelte';
  import { Query } from '../../history/query.svelte';
  import { dateName, toneOf } from '../../history/words';
  import DeadEnd from '../../kit/DeadEnd.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import { practiceShelf, today } from '../shelf.svelte';
  import Calendar from './Calendar.svelte';
  import { dailyText } from './daily-text';
  import PlaySet from './PlaySet.svelte';
  import SetScores from './SetScores.svelte';
  import ShareButton from './ShareButton.svelte';

  /** Of today, unless another day is asked for. */
  let { asked }: { asked?: string } = $props();

  const day = $derived(asked ?? today());
  // A friend further east may be a day ahead.
  const isOpen = $derived(isDay(day) && day <= daysAfter(today(), 1));
  const found = new Query(async () => {
    const [shelf, shown] = [practiceShelf(), day];
    const [results, days] = await Promise.all([readSet(shelf, dailySetId(shown)), daysPlayed(shelf)]);
    return results && { shown, results, days };
  });
  const done = $derived(
    new Set([...(found.value?.days ?? [])].flatMap(([day, state]) => (state === 'done' ? day : []))),
  );
  const streak = $derived(streakOf(done, today()));
  const results = $derived(found.value?.results);
  const margin = $derived(
    results?.own.every((line, at) => line && results.pars[at]) ? totalOf(results.own) - totalOf(results.pars) : null,
  );
</script>

{#if !isOpen}
  <DeadEnd text={isDay(day) ? m.daily_not_yet() : m.daily_no_such_day()} />
{:else}
  <Page title={m.daily_deals()} subtitle={dateName(noonOf(day), true)}>
    {#if found.failed}<p class="panel bad" role="alert">{m.page_failed()}</p>{/if}
    {#if found.value && results}
      <section class="panel">
        <Figures
          figures={[
            { value: String(streak), label: m.daily_streak() },
            { value: String(longestStreak(done)), label: m.daily_best_streak() },
            { value: margin === null ? '–' : signed(margin), label: m.daily_margin(), tone: toneOf(margin ?? 0) },
          ]}
        />
      </section>
      {#if results.own.every((line) => line === null)}<p class="muted mid">{m.daily_note()}</p>{/if}
      {#key results.id}<SetScores {results} />{/key}
      <Calendar shown={found.value.shown} today={today()} days={found.value.days} />
      <small class="mid">{m.daily_streak_note()}</small>
    {/if}
    {#snippet footer()}
      {#if results}
        <PlaySet {results}>
          <ShareButton
            class="btn go grow"
            title={m.daily_share()}
            disabled={margin === null}
            what={() => dailyText(day, results, day === today() ? streak : 0)}
          >
            <Icon name="share" size={18} />{m.daily_share()}
          </ShareButton>
        </PlaySet>
      {/if}
    {/snippet}
  </Page>
{/if}
