<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { chatApp } from '../network/chat-apps';
  import RealBrowser from '../network/RealBrowser.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

{#if chatApp && installer.way !== 'insecure'}
  <RealBrowser app={chatApp} address={location.href.split('#')[0]} {onclose} />
{:else}
  <Sheet title={m.install()} {onclose}>
    {#if installer.way === 'ios'}
      <ol class="list">
        <li class="item"><Icon name="share" />{m.install_ios_share()}</li>
        <li class="item"><Icon name="plus" />{m.install_ios_add()}</li>
        <li class="item"><Icon name="home" />{m.install_ios_open()}</li>
      </ol>
    {:else}
      <p>{installer.way === 'insecure' ? m.install_insecure() : m.install_menu()}</p>
    {/if}
  </Sheet>
{/if}

<style>
  ol {
    padding: 0;
  }
</style>
