<script lang="ts">
  import { onDestroy } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../kit/IconButton.svelte';
  import { botStatus } from './bot-status.svelte';

  onDestroy(() => (botStatus.trouble = botStatus.dismissed = null));
</script>

<!-- Never loaded on demand: it must show when nothing else can be fetched. -->
{#if botStatus.trouble && botStatus.trouble !== botStatus.dismissed}
  <div class="panel row" role="alert">
    <span class="grow">{botStatus.trouble === 'failed' ? m.bots_failed() : m.bots_no_expert()}</span>
    <IconButton icon="close" label={m.dismiss()} onclick={() => (botStatus.dismissed = botStatus.trouble)} />
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 30;
    inset: 56px var(--s3) auto;
    max-width: 480px;
    margin-inline: auto;
    padding: var(--s2) var(--s1) var(--s2) var(--s3);
    box-shadow:
      inset 0 0 0 1.5px var(--bad),
      0 4px 14px #0009;
  }
</style>
