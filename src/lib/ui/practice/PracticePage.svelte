<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { m } from '$lib/paraglide/messages';
  import { dueDrills, readDrills, unsolved } from '$lib/practice/drills';
  import { challengeIds, readSet } from '$lib/practice/sets';
  import { Query } from '../history/query.svelte';
  import { dateName } from '../history/words';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { DUE, drillsAddress, setAddress } from './addresses';
  import { challengeTitle } from './sets/challenge-words';
  import { practiceShelf, today } from './shelf.svelte';
  import ReviewStatus from './skill/ReviewStatus.svelte';
  import { loadTrained } from './trained';

  const found = new Query(async () => {
    const shelf = practiceShelf();
    const [trained, drills, ids] = await Promise.all([loadTrained(), readDrills(shelf), challengeIds(shelf)]);
    const challenges = await Promise.all(ids.map((id) => readSet(shelf, id)));
    return { trained, drills, positions: await trained.drills(), challenges: challenges.filter((set) => set !== null) };
  });
</script>

<Page title={m.practice()}>
  {#if found.failed}<p class="panel bad" role="alert">{m.page_failed()}</p>{/if}
  {#if found.value}
    {const { trained, drills, positions, challenges } = $derived(found.value)}
    {const due = $derived(dueDrills(drills, today()).length)}
    {const next = $derived(drills.flatMap((drill) => drill.due ?? []).sort()[0])}
    <section class="panel col">
      <h2 class="label">{m.practice_mistakes()}</h2>
      {#if due > 0}
        <a class="btn go" href={drillsAddress(DUE)}>{m.practice_solve({ count: due })}</a>
      {:else}
        <p>{next ? m.practice_next_due({ day: dateName(noonOf(next)) }) : m.practice_no_mistakes()}</p>
      {/if}
      <ReviewStatus />
    </section>
    <section class="panel">
      <h2 class="label">{m.practice_by_skill()}</h2>
      <div class="list">
        {#each Object.entries(trained.skills) as [skill, name] (skill)}
          {const all = $derived(positions.filter((position) => position.skill === skill))}
          <a class="item" href={drillsAddress(skill)}>
            <span class="grow">{name()}</span>
            <span class="num muted">{all.length - unsolved(all, drills).length}/{all.length}</span><Icon
              name="next"
              size={18}
            />
          </a>
        {/each}
        <a class="item" href="#/stats">
          <span class="grow">{m.practice_see_skill()}</span><Icon name="next" size={18} />
        </a>
      </div>
    </section>
    <section class="panel">
      <h2 class="label">{m.practice_challenges()}</h2>
      <div class="list">
        {#each challenges as set (set.id)}
          <a class="item" href={setAddress(set.id)}>
            <span class="grow clip">{challengeTitle(set)}</span>
            <span class="num muted">{set.own.filter(Boolean).length}/{set.own.length}</span><Icon
              name="next"
              size={18}
            />
          </a>
        {:else}
          <p class="muted">{m.practice_no_challenges()}</p>
        {/each}
      </div>
    </section>
  {/if}
</Page>

<style>
  .list p {
    padding-top: var(--s2);
  }
</style>
