<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import { alreadyReported } from '../app/store.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { library } from './library.svelte';

  let { count }: { count: number } = $props();
  let confirming = $state(false);

  async function discard(): Promise<void> {
    await library.history.discardDamaged(profile.id).catch(alreadyReported);
    library.changed();
  }
</script>

<div class="panel row" role="status" data-testid="damaged">
  <span class="bad"><Icon name="warning" /></span>
  <span class="grow">{m.history_damaged({ count })}</span>
  <IconButton icon="trash" label={m.history_discard_damaged()} onclick={() => (confirming = true)} />
</div>
{#if confirming}
  <Confirm
    action={m.history_discard_damaged()}
    text={m.history_discard_damaged_text()}
    onconfirm={discard}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  .panel {
    padding: var(--s2) 2px var(--s2) var(--s3);
  }
</style>
