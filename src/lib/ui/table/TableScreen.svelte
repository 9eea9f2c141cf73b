<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { loadScreen } from '../registry';
  import TableFrame, { type TableProps } from './TableFrame.svelte';

  let props: TableProps = $props();
  const game = $derived(props.table.snapshot.game);
</script>

{#await loadScreen(game) then screen}
  <TableFrame {...props} {screen} />
{:catch}
  <DeadEnd text={m.page_failed()} />
{/await}
