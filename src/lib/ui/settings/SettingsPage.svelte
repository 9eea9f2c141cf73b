<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { installer } from '../app/install.svelte';
  import { profile } from '../app/profile.svelte';
  import { updates } from '../app/updates.svelte';
  import InstallButton from '../home/InstallButton.svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import ProfileList from '../profiles/ProfileList.svelte';
  import PlaySettings from './PlaySettings.svelte';
  import ProfileEditor from './ProfileEditor.svelte';

  let editor: HTMLElement | undefined;
</script>

<Page title={m.settings()}>
  <section class="panel col" bind:this={editor}>
    {#key profile.id}<ProfileEditor />{/key}
  </section>
  <section class="panel list"><ProfileList onswitch={() => editor?.querySelector('input')?.focus()} /></section>
  <section class="panel col"><PlaySettings /></section>
  <section class="panel list">
    <a class="item" href="#/network">
      <Icon name="sliders" /><span class="grow">{m.setting_network()}</span><Icon name="next" size={18} />
    </a>
    <a class="item" href="#/history">
      <Icon name="clock" /><span class="grow">{m.backup_setting()}</span><Icon name="next" size={18} />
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
