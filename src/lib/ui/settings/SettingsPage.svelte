<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import { updates } from '../app/updates.svelte';
  import InstallButton from '../home/InstallButton.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import PlaySettings from './PlaySettings.svelte';
  import ProfileEditor from './ProfileEditor.svelte';
</script>

<Page title={m.settings()}>
  <section class="panel col"><ProfileEditor /></section>
  <section class="panel col"><PlaySettings /></section>
  <section class="panel list">
    <a class="item" href="#/network">
      <Icon name="sliders" /><span class="grow">{m.setting_network()}</span><Icon name="next" size={18} />
    </a>
    {#if installer.way !== 'installed'}<InstallButton />{/if}
    {#if updates.offlineReady}<p class="item good"><Icon name="check" />{m.offline_ready()}</p>{/if}
  </section>
  <small class="mid">{m.credits()}</small>
</Page>

<style>
  .col {
    gap: var(--s3);
  }
  .list {
    padding-block: var(--s1);
  }
</style>
