<script lang="ts">
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { surrender } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import Confirm from '$lib/ui/kit/Confirm.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';

  let { live, close }: { live: LiveTable<DuelTypes>; close: () => void } = $props();
  const { viewer, state: stage } = $derived(live.snapshot);
  let asking = $state(false);
</script>

{#if viewer !== null && stage === 'playing'}
  <button class="item" onclick={() => (asking = true)}><Icon name="ban" />{m.duel_surrender()}</button>
  {#if asking}
    <Confirm
      action={m.duel_surrender()}
      text={m.duel_surrender_text()}
      onconfirm={() => live.play(surrender(viewer))}
      onclose={close}
    />
  {/if}
{/if}
