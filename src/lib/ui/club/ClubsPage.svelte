<script lang="ts">
  import { goto } from '$app/navigation';
  import { MOST_CLUB_NAME_LENGTH } from '$lib/club/lines';
  import { m } from '$lib/paraglide/messages';
  import { Query } from '../history/query.svelte';
  import Reading from '../history/Reading.svelte';
  import Avatar from '../kit/Avatar.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import AddFile from './AddFile.svelte';
  import { clubAddress } from './addresses';
  import { listClubs } from './club';
  import InvitationForm from './InvitationForm.svelte';
  import { ledgers } from './ledgers.svelte';
  import NameSheet from './NameSheet.svelte';

  const MOST_FACES = 7;

  let sheet: 'new' | 'join' | null = $state(null);
  const collected = new Query(() => ledgers.collect().then(() => true));
  const read = new Query(() => (void collected.value, listClubs()));
  const clubs = $derived(
    (read.value ?? []).toSorted((a, b) => +a.card.isGuessed - +b.card.isGuessed || a.name.localeCompare(b.name)),
  );

  async function create(name: string): Promise<string | undefined> {
    const id = await ledgers.create(name);
    if (id) await goto(clubAddress(id));
    return id;
  }
</script>

<Page title={m.clubs()}>
  <Reading failed={read.failed} />
  {#each clubs as club (club.id)}
    {const people = $derived(club.members)}
    <a class="panel item" href={clubAddress(club.id)} data-testid="club">
      <span class="grow col">
        <span>
          <b>{club.name}</b>
          <small>
            {m.club_people_count({ count: people.length })}{club.card.isGuessed ? ` · ${m.club_guessed()}` : ''}
          </small>
        </span>
        {#if people.length > 0}
          <span class="faces">
            {#each people.slice(0, MOST_FACES) as { id, avatar } (id)}<Avatar id={avatar} size={32} />{/each}
          </span>
        {/if}
      </span>
      <Icon name="next" size={18} />
    </a>
  {:else}
    {#if collected.value}
      <div class="empty col mid muted">
        <Icon name="crown" size={44} />
        <p>{m.clubs_empty()}</p>
      </div>
    {/if}
  {/each}
  {#snippet footer()}
    <div class="col grow">
      <AddFile kind="btn sm" />
      <div class="row">
        <button class="btn grow" onclick={() => (sheet = 'join')}>{m.club_join_one()}</button>
        <button class="btn go grow" onclick={() => (sheet = 'new')}>{m.club_new()}</button>
      </div>
    </div>
  {/snippet}
</Page>

{#if sheet === 'new'}
  <NameSheet
    title={m.club_new()}
    label={m.club_name()}
    action={m.club_create()}
    longest={MOST_CLUB_NAME_LENGTH}
    onsave={create}
    onclose={() => (sheet = null)}
  />
{:else if sheet === 'join'}
  <InvitationForm onclose={() => (sheet = null)} />
{/if}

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
  .empty {
    gap: var(--s3);
    align-items: center;
    margin: auto;
    padding: var(--s5);
  }
</style>
