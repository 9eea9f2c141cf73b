<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Problem } from '$lib/core/problem';
  import { m } from '$lib/paraglide/messages';
  import { MAX_RECORD_BYTES } from '$lib/records/reader';
  import { makeLinkCode, readRecordFile } from '$lib/records/shared-game';
  import { profile } from '../app/profile.svelte';
  import { alreadyReported } from '../app/store.svelte';
  import ExportSheet from '../backup/ExportSheet.svelte';
  import FileButton from '../backup/FileButton.svelte';
  import Keeping from '../backup/Keeping.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { CLUBS, sharedAddress } from './addresses';
  import { library } from './library.svelte';
  import { describe } from '../app/problems';
  import { removal } from './removal.svelte';

  let { hasGames, onclose }: { hasGames: boolean; onclose: () => void } = $props();
  let confirming = $state(false);
  let moving = $state(false);
  let problem: Problem | null = $state.raw(null);

  async function openGame(file: File): Promise<void> {
    if (file.size > MAX_RECORD_BYTES) return void (problem = { key: 'problem_record_too_large' });
    const record = readRecordFile(new Uint8Array(await file.arrayBuffer()));
    if (record.ok) await goto(sharedAddress(makeLinkCode(record.value)));
    else problem = record.problem;
  }

  async function deleteAll(): Promise<void> {
    removal.forget();
    await library.history.removeAll(profile.id).catch(alreadyReported);
    library.changed();
  }
</script>

{#if confirming}
  <Confirm action={m.history_delete_all()} text={m.history_delete_all_text()} onconfirm={deleteAll} {onclose} />
{:else if moving}
  <ExportSheet forMoving {onclose} />
{:else}
  <Sheet title={m.menu()} {onclose}>
    <div class="list">
      <FileButton kind="item" icon="play" label={m.history_open_file()} onfile={openGame} />
      <a class="item" href={CLUBS}><Icon name="friend" />{m.clubs()}</a>
      <button class="item" onclick={() => (moving = true)}><Icon name="share" />{m.backup_move()}</button>
      <button class="item bad" disabled={!hasGames} onclick={() => (confirming = true)}>
        <Icon name="trash" />{m.history_delete_all()}
      </button>
    </div>
    {#if problem}<p class="bad" role="alert">{describe(problem)}</p>{/if}
    <Keeping />
  </Sheet>
{/if}
