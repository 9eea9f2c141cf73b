<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { CameraState } from './camera.svelte';
  import type { LivePairing } from './live-pairing.svelte';
  import { scan } from './scan';

  let { pairing, tall }: { pairing: LivePairing; tall: boolean } = $props();

  const TROUBLES: Partial<Record<CameraState, () => string>> = {
    refused: m.pair_camera_refused,
    missing: m.pair_camera_missing,
    busy: m.pair_camera_busy,
    insecure: m.pair_camera_insecure,
  };
  const { state, stream } = $derived(pairing.camera);
  const trouble = $derived(TROUBLES[state]);
</script>

{#if trouble}
  <div class="trouble row" data-testid="camera-trouble">
    <p class="grow muted" role="status">{trouble()}</p>
    {#if state === 'refused' || state === 'busy'}
      <button class="btn sm" onclick={() => pairing.startCamera()}>{m.pair_camera_again()}</button>
    {/if}
  </div>
{:else}
  <div class={['finder', { tall }]} role="img" aria-label={m.pair_camera()}>
    {#if stream}
      <video autoplay muted playsinline {@attach (video) => scan(video, stream, (text) => pairing.scan(text))}></video>
      <i></i>
    {:else}
      <p class="mid muted">{m.pair_camera_asking()}</p>
    {/if}
  </div>
{/if}

<style>
  .finder {
    position: relative;
    display: grid;
    place-items: center;
    width: clamp(84px, 24dvh - 50px, 160px);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 12px;
    background: #000;
  }
  .tall {
    width: min(100%, 46dvh);
    margin-inline: auto;
  }
  video {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
  i {
    position: absolute;
    height: 80%;
    aspect-ratio: 1;
    border: 2px solid var(--gold);
    border-radius: 12px;
    box-shadow: 0 0 0 400px #0005;
  }
  .trouble {
    width: 100%;
    padding: 10px var(--s3);
    border-radius: 12px;
    background: var(--ink-2);
  }
  p {
    font-size: 0.8125rem;
  }
</style>
