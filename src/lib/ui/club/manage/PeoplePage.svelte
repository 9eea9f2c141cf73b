<script lang="ts">
  import { FRONT_PAGE, type Change } from '$lib/club/lines';
  import type { Entrant } from '$lib/club/roster';
  import { m } from '$lib/paraglide/messages';
  import { listed } from '../../app/formats';
  import { nameOf } from '../../app/players';
  import { Query } from '../../history/query.svelte';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Page from '../../kit/Page.svelte';
  import { clubAddress } from '../addresses';
  import Changes from '../Changes.svelte';
  import { readClub, type Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import Missing from '../Missing.svelte';
  import { namesIn, newEntrant } from './entrants';
  import PersonSheet from './PersonSheet.svelte';

  let { id }: { id: string } = $props();
  let typed = $state('');
  let chosen: string | null = $state(null);

  const read = new Query(() => readClub(id, async () => ({})));
  const open = $derived(read.value);

  async function add(event: SubmitEvent, club: Club): Promise<void> {
    event.preventDefault();
    const [text, added]: [string, Entrant[]] = [typed, []];
    for (const name of namesIn(text)) added.push(newEntrant(name, [...club.roster.people, ...added]));
    typed = '';
    const changes = added.map(({ id: subject, ...value }): Change => ({
      page: FRONT_PAGE,
      kind: 'person',
      subject,
      value,
    }));
    if (!(await ledgers.change(id, changes))) typed = text;
  }
</script>

<Page title={m.club_people()} subtitle={open?.club.name} back={clubAddress(id)}>
  <Missing {read} />
  {#if open}
    {const { club } = $derived(open)}
    {const people = $derived([...club.members, ...club.byName(club.roster.people.filter(({ hasLeft }) => hasLeft))])}
    <form class="row" onsubmit={(event) => add(event, club)}>
      <input
        class="field"
        aria-label={m.pad_name()}
        placeholder={m.pad_name()}
        maxlength="2000"
        autocomplete="off"
        bind:value={typed}
      />
      <button class="btn" disabled={namesIn(typed).length === 0}>{m.club_add()}</button>
    </form>
    <Failure />
    {#if people.length > 0}
      <section class="panel list">
        {#each people as person (person.id)}
          <button class={['item', { muted: person.hasLeft }]} data-testid="person" onclick={() => (chosen = person.id)}>
            <Avatar id={person.avatar} size={34} />
            <span class="grow">
              {club.nameOf(person.id)}
              {#if person.hasLeft}<small>{m.club_has_left()}</small>{/if}
              {#if person.merged.length > 0}<small>
                  {m.club_also({ names: listed(person.merged.map(nameOf)) })}
                </small>{/if}
            </span>
            <Icon name="next" size={18} />
          </button>
        {/each}
      </section>
    {/if}
    <small class="mid">{m.club_people_note()}</small>
    <Changes {open} pages={[club.front]} />
  {/if}
</Page>

{#if open && chosen !== null}
  <PersonSheet club={open.club} person={open.club.roster.personOf(chosen)} onclose={() => (chosen = null)} />
{/if}

<style>
  section {
    padding-block: var(--s1);
    overflow-wrap: anywhere;
  }
</style>
