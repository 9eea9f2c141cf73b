<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';

  const QUIET_MS = 7 * 86_400_000;

  /** Says whether the browser has promised to keep the store. A reminder speaks only if not, and rests for a week. */
  let { asReminder = false }: { asReminder?: boolean } = $props();
  let granted: boolean | null = $state(null);

  // Plain HTTP has no `navigator.storage`. Firefox asks the player, so the answer so far is shown meanwhile.
  async function ask(): Promise<void> {
    granted = (await navigator.storage?.persisted?.()) ?? false;
    granted ||= (await navigator.storage?.persist?.()) ?? false;
  }
  ask().catch(() => (granted = false));

  const isDue = $derived(granted === false && Date.now() - profile.settings.remindedAt > QUIET_MS);
</script>

{#if asReminder ? isDue : granted !== null}
  <div class={['row', { panel: asReminder }]} data-testid="keeping">
    <span class={granted ? 'good' : 'gold'}><Icon name={granted ? 'verified' : 'warning'} /></span>
    <small class="grow">{granted ? m.backup_kept() : m.backup_not_kept()}</small>
    {#if asReminder}
      <IconButton icon="close" label={m.dismiss()} onclick={() => profile.set('remindedAt', Date.now())} />
    {/if}
  </div>
{/if}

<style>
  .row {
    gap: var(--s3);
  }
  .panel {
    gap: var(--s2);
    padding: var(--s1) 2px var(--s1) var(--s3);
  }
</style>
