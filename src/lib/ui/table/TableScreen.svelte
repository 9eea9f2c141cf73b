<script lang="ts">
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { loadScreen } from '../registry';
  import TableFrame, { type TableProps } from './TableFrame.svelte';

  let props: TableProps = $props();
  const gameScreen = new OnDemand(() => loadScreen(props.table.snapshot.game));
</script>

<Loaded part={gameScreen}>{#snippet children(screen)}<TableFrame {...props} {screen} />{/snippet}</Loaded>
