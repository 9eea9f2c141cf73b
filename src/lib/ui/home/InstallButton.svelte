<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';

  let explaining = $state(false);
</script>

<button class="item grow" onclick={() => (installer.way === 'prompt' ? installer.prompt() : (explaining = true))}>
  <span class="gold"><Icon name="down" /></span>
  <span><b class="gold">{m.install()}</b> <span class="why">{m.install_why()}</span></span>
</button>

{#if explaining}
  <Sheet title={m.install()} onclose={() => (explaining = false)}>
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
  button {
    min-height: var(--tap);
    font-size: var(--t-body);
  }
  .why {
    font-weight: 500;
  }
  ol {
    padding: 0;
  }
</style>
