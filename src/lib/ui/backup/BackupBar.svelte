<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import { backups } from './backups.svelte';
  import BackupStatus from './BackupStatus.svelte';
  import ExportSheet from './ExportSheet.svelte';
  import FileButton from './FileButton.svelte';

  let isAsking = $state(false);

  function start(): void {
    if (backups.running) return;
    if (profile.everyone.length > 1) isAsking = true;
    else void backups.export({ profileId: profile.id });
  }
</script>

<BackupStatus />
<div class="row">
  <button class="btn sm grow" onclick={start}>
    <Icon name="share" size={18} />{m.backup_export()}
  </button>
  <FileButton kind="btn sm grow" icon="down" label={m.backup_import()} onfile={(file) => backups.import(file)} />
</div>
{#if isAsking}<ExportSheet onclose={() => (isAsking = false)} />{/if}

<style>
  .row > :global(.btn) {
    gap: 5px;
    padding-inline: var(--s1);
    font-size: min(var(--t-body), 0.4rem + 2vw);
  }
</style>
