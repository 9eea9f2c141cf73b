<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';

  let text = $state('');

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() !== '') void goto(`#/room/${encodeURIComponent(text.trim())}`, { replaceState: true });
  }
</script>

<form class="row" onsubmit={join}>
  <input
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
