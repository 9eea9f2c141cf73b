<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';

  /** `replaces`: the page that it is on is a dead end, which Back should skip. */
  let { replaces = true }: { replaces?: boolean } = $props();
  let text = $state('');
  let field: HTMLInputElement;

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() === '') field.focus();
    else void goto(`#/room/${encodeURIComponent(text.trim())}`, { replaceState: replaces });
  }
</script>

<form class="row" onsubmit={join}>
  <input
    bind:this={field}
    bind:value={text}
    class="field"
    inputmode="numeric"
    autocomplete="off"
    enterkeyhint="go"
    maxlength="4000"
    aria-label={m.home_room_code()}
    placeholder={m.home_room_code()}
  />
  <button class="btn">{m.join()}</button>
</form>

<style>
  .btn {
    padding-inline: var(--s3);
  }
</style>
