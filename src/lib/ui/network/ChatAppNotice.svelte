<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import { chatApp } from './chat-apps';
  import RealBrowser from './RealBrowser.svelte';

  /** Offers to take `address` to the phone's browser. Outside a chat app it shows nothing. */
  let { address, ongone }: { address: string; ongone?: () => void } = $props();
  let explaining = $state(false);
</script>

{#if chatApp}
  <button class="panel item" onclick={() => (explaining = true)}>
    <span class="gold"><Icon name="down" /></span>
    <span class="grow">{m.chat_app_title()}<small>{m.chat_app_note({ app: chatApp.name() })}</small></span>
    <Icon name="next" size={18} />
  </button>
  {#if explaining}<RealBrowser app={chatApp} {address} {ongone} onclose={() => (explaining = false)} />{/if}
{/if}

<style>
  button {
    padding: 9px var(--s3);
  }
</style>
