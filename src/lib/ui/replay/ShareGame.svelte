<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { GameRecord } from '$lib/records/record';
  import { makeLinkCode } from '$lib/records/shared-game';
  import { fileName, offerToShare, saveFile } from '../backup/files';
  import { sharedAddress } from '../history/addresses';
  import Icon from '../kit/Icon.svelte';
  import { copyText } from '../app/copy';
  import { linkTo } from '$lib/ui/app/links';

  /** Two items for a list. */
  let { record, time }: { record: GameRecord; time: number } = $props();
  let shown: { link: string; copied: boolean } | null = $state.raw(null);

  async function shareLink(): Promise<void> {
    const link = linkTo(sharedAddress(makeLinkCode(record)));
    if (!(await offerToShare({ url: link }))) shown = { link, copied: await copyText(link) };
  }

  function save(): void {
    const content = new Blob([`${JSON.stringify(record)}\n`], { type: 'application/json' });
    void saveFile(content, fileName(record.game, time, 'json'));
  }
</script>

<div>
  <button class="item" onclick={shareLink}>
    <Icon name="share" /><span>
      {m.replay_share_link()}
      <small class={{ good: shown?.copied }} role="status">
        {shown?.copied ? m.replay_link_copied() : m.replay_share_link_note()}
      </small>
    </span>
  </button>
  {#if shown}
    <input
      class="field"
      readonly
      aria-label={m.replay_link()}
      value={shown.link}
      onfocus={(event) => event.currentTarget.select()}
    />
  {/if}
</div>
<button class="item" onclick={save}><Icon name="down" />{m.replay_save_file()}</button>

<style>
  .item {
    min-height: 48px;
  }
  .field {
    margin-bottom: var(--s2);
  }
</style>
