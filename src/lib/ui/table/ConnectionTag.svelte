<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { SeatStatus } from '$lib/table/table';
  import Icon from '../kit/Icon.svelte';

  /** Shows nothing while the link is good. */
  let { status }: { status: SeatStatus } = $props();
</script>

{#if status.standIn}
  <span class="tag plain"><Icon name="bot" size="1em" />{m.stand_in()}</span>
{:else if status.connection === 'gone'}
  <span class="tag red"><Icon name="offline" size="1em" />{m.offline()}</span>
{:else if status.connection === 'weak'}
  <span class="tag plain"><Icon name="signal" size="1em" />{m.weak_link()}</span>
{/if}
