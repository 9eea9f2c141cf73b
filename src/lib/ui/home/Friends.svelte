<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';

  let code = $state('');
  let field: HTMLInputElement;

  function join(event: SubmitEvent): void {
    event.preventDefault();
    if (code.trim() === '') field.focus();
    else void goto(`#/room/${encodeURIComponent(code.trim())}`);
  }
</script>

<section class="panel col" aria-label={m.with_friends()}>
  <div class="row">
    <button class="btn create" onclick={() => goto('#/room')}>
      <Icon name="friend" size={18} />{m.create_room()}
    </button><button class="btn" onclick={() => goto('#/history')}>
      <Icon name="clock" size={18} />{m.home_history()}
    </button>
  </div>
  <form class="row" onsubmit={join}>
    <input
      bind:this={field}
      bind:value={code}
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
</section>

<style>
  section {
    gap: 10px;
  }
  .btn {
    padding-inline: var(--s3);
  }
  .create {
    flex: 1;
  }
  /* Where there is room, a friend who has come to join need not scroll for it. */
  @media (max-width: 739px) and (min-height: 700px) {
    section {
      position: sticky;
      z-index: 2;
      bottom: 0;
      box-shadow:
        inset 0 0 0 1px #ffffff12,
        0 0 14px 12px var(--ink-0);
    }
  }
</style>
