<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { Shown } from '../parts';
  import HandSheet from './HandSheet.svelte';

  let { live, view, close }: Shown & { close: () => void } = $props();
  let isOpen = $state(false);
</script>

<button class="item" onclick={() => (isOpen = true)}><Icon name="clock" />{m.auction_and_tricks()}</button>
{#if isOpen}<HandSheet {live} {view} onclose={close} />{/if}
