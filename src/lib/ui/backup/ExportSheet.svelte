<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Profile } from '$lib/storage/profiles';
  import { nameOf } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { backups } from './backups.svelte';
  import ProfileChoice from './ProfileChoice.svelte';

  /** Asks whose backup to make, and says what a file for moving holds. */
  let { forMoving = false, onclose }: { forMoving?: boolean; onclose: () => void } = $props();
  const people: Profile[] = $derived(profile.everyone);

  function make(profileId: string, everyone = false): void {
    void backups.export({ profileId, everyone, forMoving });
    onclose();
  }
</script>

<Sheet title={forMoving ? m.backup_move() : m.backup_export_whose()} {onclose}>
  <p>{forMoving ? m.backup_move_text() : m.backup_export_text()}</p>
  {#if people.length > 1}
    <div class="list">
      {#each people as person (person.id)}
        <ProfileChoice {person} label={m.backup_only({ name: nameOf(person) })} onclick={() => make(person.id)} />
      {/each}
      <button class="item" onclick={() => make(profile.id, true)}>
        <Icon name="friend" size={30} />{m.backup_everyone()}
      </button>
    </div>
  {:else}
    <button class="btn go" onclick={() => make(profile.id)}>{m.backup_move_make()}</button>
  {/if}
</Sheet>
