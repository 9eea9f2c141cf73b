<script lang="ts">
  import { noonOf } from '$lib/analysis/days';
  import { m } from '$lib/paraglide/messages';
  import BackupStatus from '../backup/BackupStatus.svelte';
  import { HISTORY, groupAddress } from '../history/addresses';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import { dateName, namesOf } from '../history/words';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import AddRecords from './AddRecords.svelte';
  import { peopleIn, readGroups } from './groups';

  const MOST_FACES = 7;

  const read = new Query(readGroups);
</script>

<Page title={m.groups()} back={HISTORY}>
  <Reading failed={read.failed} />
  {#each read.value?.groups ?? [] as { rooms, evenings } (rooms[0])}
    {const people = $derived(peopleIn(evenings))}
    <a class="panel item" href={groupAddress(rooms[0])} data-testid="group">
      <span class="grow col">
        <span class="faces">
          {#each people.slice(0, MOST_FACES) as { id, avatar } (id)}<Avatar id={avatar} size={36} />{/each}
        </span>
        <span>
          {namesOf(people)}
          <small>{m.groups_evenings({ count: evenings.length })} · {dateName(noonOf(evenings[0].day))}</small>
        </span>
      </span>
      <Icon name="next" size={18} />
    </a>
  {/each}
  {#if read.value}
    <p class="mid muted">{read.value.groups.length === 0 ? m.groups_empty() : m.groups_note()}</p>
  {/if}
  {#snippet footer()}<div class="col grow"><BackupStatus /><AddRecords kind="btn sm" /></div>{/snippet}
</Page>

<style>
  a {
    padding-block: var(--s3);
    overflow-wrap: anywhere;
  }
  .faces {
    display: flex;
  }
  .faces > :global(* + *) {
    margin-left: -6px;
  }
  p {
    padding: var(--s3);
  }
</style>
