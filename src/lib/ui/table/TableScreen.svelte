<script lang="ts">
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import { gameUi } from '../games/registry';
  import TableFrame, { type TableProps } from './TableFrame.svelte';

  let props: TableProps = $props();
  const gameScreen = new OnDemand(() => gameUi(props.table.snapshot.game).load.screen());
</script>

<Loaded part={gameScreen}>{#snippet children(screen)}<TableFrame {...props} {screen} />{/snippet}</Loaded>
