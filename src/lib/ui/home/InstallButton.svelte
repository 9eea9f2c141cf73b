<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import Icon from '../kit/Icon.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';

  const steps = new OnDemand(() => import('./InstallSteps.svelte'));

  let explaining = $state(false);
</script>

<button class="item grow" onclick={() => (installer.way === 'prompt' ? installer.prompt() : (explaining = true))}>
  <span class="gold"><Icon name="down" /></span>
  <span><b class="gold">{m.install()}</b> <span class="why">{m.install_why()}</span></span>
</button>

{#if explaining}
  <Loaded part={steps}>
    {#snippet children({ default: InstallSteps })}<InstallSteps onclose={() => (explaining = false)} />{/snippet}
  </Loaded>
{/if}

<style>
  button {
    min-height: var(--tap);
    font-size: var(--t-body);
  }
  .why {
    font-weight: 500;
  }
</style>
