<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { Profile } from '$lib/storage/profiles';
  import { PERSON_AVATARS, nameOf } from '../app/players';
  import { freshProfile, profile } from '../app/profile.svelte';
  import { alreadyReported, forgetUnwritten, rereadStore, shelves } from '../app/store.svelte';
  import Avatar from '../kit/Avatar.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';

  /** Everyone else who plays on this device. */
  let { onswitch }: { onswitch: () => void } = $props();
  let isAdding = false;
  let doomed: Profile | null = $state.raw(null);

  async function switchTo(id: string): Promise<void> {
    await profile.load(id);
    onswitch();
  }

  async function add(): Promise<void> {
    if (isAdding) return;
    isAdding = true;
    const fresh = freshProfile();
    const taken = profile.everyone.map(({ avatar }) => avatar);
    fresh.avatar = PERSON_AVATARS.find((avatar) => !taken.includes(avatar)) ?? fresh.avatar;
    fresh.settings.language = profile.settings.language;
    await shelves.profiles.put(fresh.id, fresh).catch(alreadyReported);
    await switchTo(fresh.id);
    isAdding = false;
  }

  async function remove(id: string): Promise<void> {
    const { library } = await import('../history/library.svelte');
    forgetUnwritten(id);
    await library.history.removeProfile(id).catch(alreadyReported);
    rereadStore();
  }
</script>

{#each profile.everyone.slice(1) as other (other.id)}
  {const name = $derived(nameOf(other))}
  <div class="row">
    <button class="item grow" onclick={() => switchTo(other.id)}>
      <Avatar id={other.avatar} size={30} /><span class="clip">{m.profile_switch({ name })}</span>
    </button>
    <IconButton icon="trash" label={m.profile_remove_named({ name })} onclick={() => (doomed = other)} />
  </div>
{/each}
<button class="item" onclick={add}>
  <Icon name="plus" /><span>{m.profile_add()}<small>{m.profile_add_note()}</small></span>
</button>

{#if doomed}
  {const other = $derived(doomed)}
  <Confirm
    action={m.profile_remove()}
    text={m.profile_remove_text({ name: nameOf(other) })}
    onconfirm={() => remove(other.id)}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  .row .item {
    min-height: var(--tap);
  }
</style>
