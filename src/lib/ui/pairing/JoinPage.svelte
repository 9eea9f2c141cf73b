<script lang="ts">
  import { goto } from '$app/navigation';
  import { hasWebRtc } from '$lib/net/platform/system';
  import { m } from '$lib/paraglide/messages';
  import type { PairingContext } from '$lib/room/entry/pairing';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { roomAddress } from '../room/address';
  import { recentMatchIn } from '../room/open-room';
  import { session } from '../room/session.svelte';
  import { loadNetworkSettings } from '../room/stored';
  import { LivePairing } from './live-pairing.svelte';
  import PairingSteps from './PairingSteps.svelte';

  let address = '';
  let pairing: LivePairing | null = $state.raw(null);

  // A room that was still being called would otherwise go on behind this page.
  session.leave();

  const link: PairingContext['link'] = async (connection, side, code) => {
    address = roomAddress(code, await recentMatchIn(code));
    await session.open({ invite: { code, network: null }, matchId: null });
    if (!session.live) {
      connection.close();
      return 'broken';
    }
    const failure = await session.live.room.link(connection, side);
    if (failure !== null && failure !== 'duplicate') session.leave();
    return failure;
  };
  void loadNetworkSettings().then(({ relayOnly }) => (pairing = new LivePairing({ room: null, relayOnly, link })));

  $effect(() => {
    const isIn = pairing?.state.step === 'paired' && session.live?.snapshot.phase !== 'joining';
    if (isIn) void goto(address, { replaceState: true });
  });
</script>

{#if hasWebRtc()}
  <Page title={m.pair_join()}>
    {#if pairing}<section class="panel col"><PairingSteps {pairing} inRoom={false} /></section>{/if}
    <small class="mid">{m.pair_note()}</small>
  </Page>
{:else}
  <DeadEnd text={m.pair_no_webrtc()} />
{/if}

<style>
  section {
    gap: var(--s3);
  }
</style>
