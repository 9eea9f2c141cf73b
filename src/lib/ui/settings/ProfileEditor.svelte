<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { MAX_NAME_LENGTH, PERSON_AVATARS, avatarOf, tidyName } from '../app/players';
  import { profile } from '../app/profile.svelte';
  import Avatar from '../kit/Avatar.svelte';

  // The field keeps what is typed, so that tidying never moves the caret or breaks an IME's composition.
  function follow(field: HTMLInputElement): void {
    if (tidyName(field.value) !== profile.name) field.value = profile.name;
  }
</script>

<label class="col">
  <span class="label">{m.your_name()}</span>
  <input
    class="field"
    {@attach follow}
    maxlength={MAX_NAME_LENGTH}
    placeholder={avatarOf(profile.avatar).name()}
    autocomplete="nickname"
    oninput={(event) => profile.change({ name: tidyName(event.currentTarget.value) })}
  />
</label>
<fieldset>
  <legend class="unseen">{m.your_avatar()}</legend>
  {#each PERSON_AVATARS as id (id)}
    <label class="opt">
      <input
        type="radio"
        name="avatar"
        aria-label={avatarOf(id).name()}
        checked={profile.avatar === id}
        onchange={() => profile.change({ avatar: id })}
      />
      <Avatar {id} size={38} />
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--s2);
  }
  .opt {
    min-height: 52px;
  }
</style>
