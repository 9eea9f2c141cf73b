<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { storedCosts } from '$lib/practice/reviews';
  import { FEWEST_TO_NAME, WINDOW, skillReport } from '$lib/practice/skill';
  import { profile } from '../../app/profile.svelte';
  import { library } from '../../history/library.svelte';
  import { Query } from '../../history/query.svelte';
  import { drillsAddress } from '../addresses';
  import { practiceShelf } from '../shelf.svelte';
  import { loadTrained } from '../trained';
  import ReviewStatus from './ReviewStatus.svelte';
  import TrendChart, { SKILL_COLOURS } from './TrendChart.svelte';

  /** What the player gives up against the expert, in these lists of one game's hands without help. */
  let { game, lists }: { game: string; lists: string[] } = $props();

  const MOST_HANDS = 300;

  const found = new Query(async () => {
    const [shelf, id, asked, opening] = [practiceShelf(), profile.id, lists, library.open()];
    const [trained, entries] = await Promise.all([loadTrained(), (await opening).latest(id, asked, MOST_HANDS)]);
    const played = entries.filter(({ seat, results }) => seat !== null && results[seat] !== 'out');
    const costs = await Promise.all(played.map((entry) => storedCosts(shelf, entry)));
    return { trained, hands: costs.filter((hand) => hand !== null).reverse() };
  });
</script>

{#if found.value?.trained.game === game}
  {const { trained, hands } = $derived(found.value)}
  {const skills = $derived(Object.keys(trained.skills))}
  {const { now, total, trend, weakest } = $derived(skillReport(hands, skills))}
  <section class="panel col" data-testid="skill">
    <h2 class="label">{m.skill_title()}</h2>
    {#if hands.length > 0}
      <p><b class="num total">{total.toFixed(1)}</b> {m.skill_a_hand({ count: Math.min(WINDOW, hands.length) })}</p>
      {#if hands.length > FEWEST_TO_NAME}<TrendChart trend={trend.slice(FEWEST_TO_NAME - 1)} {skills} />{/if}
      <dl>
        {#each skills as skill, at (skill)}
          <div class="row">
            <dt class="grow row"><i style:background={SKILL_COLOURS[at]}></i>{trained.skills[skill]()}</dt>
            <dd class="num">{now[skill].toFixed(1)}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    {#if weakest}
      <a class="btn" href={drillsAddress(weakest)}>{m.skill_weakest({ skill: trained.skills[weakest]() })}</a>
    {:else if hands.length < FEWEST_TO_NAME}
      <small>{m.skill_too_few({ count: FEWEST_TO_NAME })}</small>
    {/if}
    <ReviewStatus />
  </section>
{/if}

<style>
  .total {
    font-size: var(--t-title);
  }
  i {
    width: 12px;
    height: 12px;
    border-radius: 3px;
  }
  dl .row {
    min-height: 1.5rem;
  }
</style>
