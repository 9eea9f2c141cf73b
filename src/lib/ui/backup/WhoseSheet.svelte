<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { WhoseQuestion } from '$lib/storage/backup/people';
  import { nameOf } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import ProfileChoice from './ProfileChoice.svelte';

  interface Props {
    question: WhoseQuestion;
    onanswer: (owner: string | null) => void;
    onclose: () => void;
  }
  let { question, onanswer, onclose }: Props = $props();
</script>

<Sheet title={m.backup_import_whose()} {onclose}>
  <p>
    {question.maker.name ? m.backup_made_by({ name: nameOf(question.maker) }) : m.backup_made_by_unnamed()}
    {m.backup_merge_is_final()}
  </p>
  <div class="list">
    {#each question.candidates as person (person.id)}
      <ProfileChoice
        {person}
        label={person.id === profile.id ? m.backup_mine() : m.backup_theirs({ name: nameOf(person) })}
        onclick={() => onanswer(person.id)}
      />
    {/each}
    <button class="item" onclick={() => onanswer(null)}><Icon name="plus" size={30} />{m.backup_someone_else()}</button>
  </div>
  <button class="btn" onclick={onclose}>{m.cancel()}</button>
</Sheet>
