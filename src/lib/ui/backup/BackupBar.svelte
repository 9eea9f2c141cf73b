<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import { backups } from './backups.svelte';
  import BackupStatus from './BackupStatus.svelte';
  import FileButton from './FileButton.svelte';
</script>

<BackupStatus />
<div class="row">
  <button class="btn sm grow" onclick={() => backups.export()}>
    <Icon name="share" size={18} />{m.backup_export()}
  </button>
  <FileButton kind="btn sm grow" icon="down" label={m.backup_import()} onfile={(file) => backups.import(file)} />
</div>

<style>
  .row > :global(.btn) {
    gap: 5px;
    padding-inline: var(--s1);
    font-size: min(var(--t-body), 0.4rem + 2vw);
  }
</style>
