<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import CodeForm from '../room/CodeForm.svelte';
</script>

<section class="panel col" aria-label={m.with_friends()}>
  <div class="row">
    <button class="btn grow" onclick={() => goto('#/room')}>
      <Icon name="friend" size={18} />{m.create_room()}
    </button><button class="btn" onclick={() => goto('#/history')}>
      <Icon name="clock" size={18} />{m.home_history()}
    </button>
  </div>
  <CodeForm replaces={false} />
</section>

<style>
  section {
    gap: 10px;
  }
  .btn {
    padding-inline: var(--s3);
  }
  @media (min-width: 740px) {
    section {
      display: grid;
      gap: 40px;
      grid-template-columns: 1fr 1fr;
    }
  }
  /* Unfinished games push it down, and a friend who has come to join should not have to scroll for it. */
  @media (max-width: 739px) and (min-height: 40em) {
    section {
      position: sticky;
      z-index: 2;
      bottom: calc(-1 * var(--s3));
      box-shadow:
        inset 0 0 0 1px #ffffff12,
        0 0 0 6px var(--ink-0);
    }
  }
</style>
