<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { fileName, saveFile, shareFile } from '../backup/files';
  import Icon from '../kit/Icon.svelte';
  import type { Report } from './report';

  /** `name` and `time` go into the file's name. */
  let { name, time, report }: { name: string; time: number; report: () => Report } = $props();
  let failed = $state(false);

  async function sharePicture(): Promise<void> {
    const { pictureOf } = await import('./picture');
    await shareFile(await pictureOf(report()), fileName(name, time, 'png'));
  }

  async function saveCsv(): Promise<void> {
    const { csvOf } = await import('./report');
    await saveFile(new Blob([csvOf(report())], { type: 'text/csv;charset=utf-8' }), fileName(name, time, 'csv'));
  }

  function attempt(action: () => Promise<void>): void {
    failed = false;
    action().catch(() => (failed = true));
  }
</script>

<div class="col grow">
  {#if failed}<p class="bad" role="alert">{m.stats_file_failed()}</p>{/if}
  <div class="row">
    <button class="btn sm grow" onclick={() => attempt(sharePicture)}>
      <Icon name="share" size={18} />{m.stats_share_picture()}
    </button>
    <button class="btn sm grow" onclick={() => attempt(saveCsv)}>
      <Icon name="sheet" size={18} />{m.stats_save_csv()}
    </button>
  </div>
</div>

<style>
  .btn {
    padding-inline: var(--s1);
  }
</style>
