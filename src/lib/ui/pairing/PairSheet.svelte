<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import type { LiveRoom } from '../room/live-room.svelte';
  import { LivePairing } from './live-pairing.svelte';
  import PairingSteps from './PairingSteps.svelte';

  let { live, onclose }: { live: LiveRoom; onclose: () => void } = $props();

  const pairing = untrack(() => new LivePairing(live.code, (connection, side) => live.room.link(connection, side)));

  $effect(() => {
    if (pairing.state.step === 'paired') onclose();
  });
</script>

<Sheet title={m.pair_add()} {onclose}><PairingSteps {pairing} inRoom /></Sheet>
