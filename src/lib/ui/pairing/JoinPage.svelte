<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { roomAddress } from '../room/address';
  import { recentMatchIn } from '../room/open-room';
  import { session } from '../room/session.svelte';
  import { LivePairing } from './live-pairing.svelte';
  import PairingSteps from './PairingSteps.svelte';

  let address = '';

  // A room that was still being called would otherwise go on behind this page.
  session.leave();

  const pairing = new LivePairing(null, async (connection, side, code) => {
    address = roomAddress(code, await recentMatchIn(code));
    await session.open({ invite: { code, network: null }, matchId: null });
    if (!session.live) {
      connection.close();
      return 'broken';
    }
    const failure = await session.live.room.link(connection, side);
    if (failure !== null && failure !== 'duplicate') session.leave();
    return failure;
  });

  $effect(() => {
    const isIn = pairing.state.step === 'paired' && session.live?.snapshot.phase !== 'joining';
    if (isIn) void goto(address, { replaceState: true });
  });
</script>

{#if 'RTCPeerConnection' in window}
  <Page title={m.pair_join()}>
    <section class="panel col"><PairingSteps {pairing} inRoom={false} /></section>
    <small class="mid">{m.pair_note()}</small>
  </Page>
{:else}
  <DeadEnd text={m.room_no_webrtc()} />
{/if}

<style>
  section {
    gap: var(--s3);
  }
</style>
