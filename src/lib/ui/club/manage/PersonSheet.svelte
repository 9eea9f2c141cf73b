<script lang="ts">
  import { FRONT_PAGE, type Change, type Value } from '$lib/club/lines';
  import { linking, type Person } from '$lib/club/roster';
  import { m } from '$lib/paraglide/messages';
  import { MAX_NAME_LENGTH, nameOf } from '../../app/players';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { Club } from '../club';
  import Failure from '../Failure.svelte';
  import { ledgers } from '../ledgers.svelte';
  import NameSheet from '../NameSheet.svelte';
  import SplitSheet from './SplitSheet.svelte';

  let { club, person, onclose }: { club: Club; person: Person; onclose: () => void } = $props();
  let step: 'rename' | 'merge' | 'split' | null = $state(null);
  const name = $derived(club.nameOf(person.id));
  const others = $derived(club.byName(club.roster.people.filter(({ id }) => id !== person.id)));

  const entering = (value: Value<'person'> | null): Change => ({
    page: FRONT_PAGE,
    kind: 'person',
    subject: person.id,
    value,
  });

  async function write(changes: Change[]): Promise<void> {
    if (await ledgers.change(club.id, changes)) onclose();
  }
</script>

{#if step === 'rename'}
  <NameSheet
    title={m.club_rename()}
    label={m.pad_name()}
    action={m.club_save()}
    longest={MAX_NAME_LENGTH}
    name={person.name}
    onsave={(typed) => ledgers.change(club.id, [entering({ name: typed, avatar: person.avatar })])}
    {onclose}
  />
{:else if step === 'split'}
  <SplitSheet {club} {person} {onclose} />
{:else if step === 'merge'}
  <Sheet title={m.club_merge()} {onclose}>
    <p>{m.club_merge_text({ name })}</p>
    <Failure />
    <div class="list">
      {#each others as { id, avatar } (id)}
        <button class="item" onclick={() => write([linking(person.id, id)])}>
          <Avatar id={avatar} size={30} /><span class="grow">{club.nameOf(id)}</span>
        </button>
      {/each}
    </div>
  </Sheet>
{:else}
  <Sheet title={name} {onclose}>
    <div class="list">
      <button class="item" onclick={() => (step = 'rename')}><Icon name="person" />{m.club_rename()}</button>
      <button class="item" disabled={others.length === 0} onclick={() => (step = 'merge')}>
        <Icon name="plus" /><span>{m.club_merge()}<small>{m.club_merge_note()}</small></span>
      </button>
      {#each person.merged as entrant (entrant.id)}
        <button class="item" onclick={() => write(club.roster.parting(entrant.id))}>
          <Avatar id={entrant.avatar} size={22} /><span class="grow">{m.club_part({ name: nameOf(entrant) })}</span>
        </button>
      {/each}
      <button class="item" onclick={() => (step = 'split')}>
        <Icon name="minus" /><span>{m.club_split()}<small>{m.club_split_note()}</small></span>
      </button>
      {#if person.hasLeft}
        <button class="item" onclick={() => write([entering({ name: person.name, avatar: person.avatar })])}>
          <Icon name="undo" />{m.club_bring_back()}
        </button>
      {:else}
        <button class="item bad" onclick={() => write([entering(null)])}>
          <Icon name="trash" /><span>{m.club_take_off()}<small>{m.club_take_off_note()}</small></span>
        </button>
      {/if}
    </div>
    <Failure />
  </Sheet>
{/if}
