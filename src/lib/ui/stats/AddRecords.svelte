<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { backups } from '../backup/backups.svelte';
  import FileButton from '../backup/FileButton.svelte';

  let { kind }: { kind: string } = $props();
</script>

<FileButton
  {kind}
  icon="down"
  label={m.groups_add_records()}
  onfile={(file) => backups.import(file, { groupOnly: true })}
/>
