<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { m } from '$lib/paraglide/messages';
  import { daysAfter, monthOf } from '$lib/practice/calendar';
  import type { DayState } from '$lib/practice/sets';
  import { dateLocale } from '../../app/formats';
  import { fullDateName } from '../../history/words';
  import IconButton from '../../kit/IconButton.svelte';
  import { DAILY } from '../addresses';

  let { shown, today, days }: { shown: string; today: string; days: Map<string, DayState> } = $props();

  const STATES = { begun: m.daily_begun, done: m.daily_done, late: m.daily_late };

  let month = $derived(monthOf(shown));
  const weekdayOf = (day: string): number => new Date(day).getUTCDay();
  const named = (day: string, parts: Intl.DateTimeFormatOptions): string =>
    new Date(noonOf(day)).toLocaleDateString(dateLocale(), parts);
  const week = $derived(Array.from({ length: 7 }, (_, at) => daysAfter(month[0], at - weekdayOf(month[0]))));
  const after = $derived(daysAfter(month[0], month.length));
</script>

<section class="panel">
  <div class="row">
    <IconButton icon="back" label={m.daily_month_before()} onclick={() => (month = monthOf(daysAfter(month[0], -1)))} />
    <h2 class="label grow mid">{named(month[0], { year: 'numeric', month: 'long' })}</h2>
    <IconButton
      icon="next"
      label={m.daily_month_after()}
      disabled={after > today}
      onclick={() => (month = monthOf(after))}
    />
  </div>
  <div class="days mid" data-testid="calendar">
    {#each week as day (day)}<small aria-hidden="true">{named(day, { weekday: 'narrow' })}</small>{/each}
    {#each month as day (day)}
      {const state = $derived(days.get(day))}
      <svelte:element
        this={day > today ? 'span' : 'a'}
        class={['day num', state]}
        style:grid-column={weekdayOf(day) + 1}
        href={day > today ? undefined : day === today ? DAILY : `${DAILY}/${day}`}
        data-sveltekit-replacestate
        aria-label={day > today
          ? undefined
          : [fullDateName(noonOf(day)), state && STATES[state]()].filter(Boolean).join(', ')}
        aria-current={day === shown ? 'date' : undefined}
      >
        {Number(day.slice(8))}
      </svelte:element>
    {/each}
  </div>
</section>

<style>
  section {
    padding: 0 0 var(--s2);
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
  }
  .day {
    display: grid;
    place-items: center;
    min-height: var(--tap);
    background: radial-gradient(circle, var(--fill, #0000) 13px, var(--ring, #0000) 13.5px 16px, #0000 16.5px);
    border-radius: var(--r-card);
    text-decoration: none;
  }
  span.day {
    color: var(--muted);
  }
  .done {
    --fill: var(--gold);
    --ring: var(--gold);
    color: var(--on-light);
    font-weight: 700;
  }
  .late {
    --ring: var(--gold);
  }
  .begun {
    --fill: var(--ink-3);
    --ring: var(--ink-3);
  }
  [aria-current] {
    box-shadow: inset 0 0 0 1.5px var(--text);
  }
</style>
