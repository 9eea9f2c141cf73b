<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import AddressToCopy from './AddressToCopy.svelte';

  /** iOS opens every link in a browser, whose store is not the installed app's. Elsewhere this shows nothing. */
  let { invite, ongone }: { invite: string; ongone: () => void } = $props();
  let explaining = $state(false);
  let copied = false;

  function close(): void {
    explaining = copied = false;
  }
</script>

<svelte:document onvisibilitychange={() => copied && document.hidden && ongone()} />

{#if installer.way === 'ios'}
  <button class="panel item" onclick={() => (explaining = true)}>
    <span class="gold"><Icon name="home" /></span>
    <span class="grow">{m.installed_app_title()}<small>{m.installed_app_note()}</small></span>
    <Icon name="next" size={18} />
  </button>
  {#if explaining}
    <Sheet title={m.installed_app_title()} onclose={close}>
      <p>{m.installed_app_why()}</p>
      <p>{m.installed_app_how({ field: m.home_room_code() })}</p>
      <AddressToCopy address={invite} oncopy={() => (copied = true)} />
    </Sheet>
  {/if}
{/if}

<style>
  button {
    padding: 9px var(--s3);
  }
</style>
