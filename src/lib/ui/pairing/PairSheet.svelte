<script lang="ts">
  import { untrack } from 'svelte';
  import { hasWebRtc } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '../kit/Sheet.svelte';
  import type { LiveRoom } from '../room/live-room.svelte';
  import { LivePairing } from './live-pairing.svelte';
  import PairingSteps from './PairingSteps.svelte';

  let { live, onclose }: { live: LiveRoom; onclose: () => void } = $props();

  const pairing = untrack(
    () =>
      new LivePairing({
        room: live.code,
        relayOnly: live.network.relayOnly,
        link: (connection, side) => live.room.link(connection, side),
      }),
  );

  $effect(() => {
    if (pairing.state.step === 'paired') onclose();
  });
</script>

<Sheet title={m.pair_add()} {onclose}>
  {#if hasWebRtc()}<PairingSteps {pairing} inRoom />{:else}<p>{m.pair_no_webrtc()}</p>{/if}
</Sheet>
