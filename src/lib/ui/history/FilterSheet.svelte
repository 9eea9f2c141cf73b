<script lang="ts">
  import { PEOPLE, type SegmentTally } from '$lib/analysis/tallies';
  import { m } from '$lib/paraglide/messages';
  import { levelName, nameOf } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Choice from '../kit/Choice.svelte';
  import Select from '../kit/Select.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { browsing } from './browsing.svelte';
  import { loadFriends } from './filter';
  import { library } from './library.svelte';
  import { Query } from './query.svelte';

  let { segments, onclose }: { segments: SegmentTally[]; onclose: () => void } = $props();

  const filter = $derived(browsing.filter);
  const friends = new Query(() => loadFriends(library.history, profile.id, segments));
  const levels = $derived([...new Set(segments.map(({ company }) => company))].filter((level) => level !== PEOPLE));
  const opponents = $derived([
    { value: null, label: m.history_anyone() },
    ...(filter.company === 'bots' ? [] : (friends.value ?? [])).map((friend) => ({
      value: `person/${friend.id}`,
      label: nameOf(friend),
    })),
    ...(filter.company === 'people' ? [] : levels).map((level) => ({
      value: `level/${level}`,
      label: levelName(level),
    })),
  ]);
</script>

<Sheet title={m.history_filter()} {onclose}>
  <Choice
    label={m.history_played_against()}
    options={[
      { value: 'all', label: m.history_anyone() },
      { value: 'bots', label: m.history_bots() },
      { value: 'people', label: m.history_people() },
    ] as const}
    value={filter.company}
    onchange={(company) => Object.assign(filter, { company, opponent: null })}
  />
  <span class="label">{m.history_opponent()}</span>
  <div class="row">
    {#if friends.value}
      <Select
        label={m.history_opponent()}
        options={opponents}
        value={filter.opponent}
        onchange={(opponent) => (filter.opponent = opponent)}
      />
    {/if}
  </div>
  <button class="btn go" onclick={onclose}>{m.history_show_games()}</button>
</Sheet>

<style>
  .row {
    min-height: var(--tap);
  }
</style>
