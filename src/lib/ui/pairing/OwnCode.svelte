<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import IconButton from '../kit/IconButton.svelte';
  import { copyText } from '../app/copy';
  import QrCode from '../kit/QrCode.svelte';

  /** `code` is null while it is being made. */
  let { code, large }: { code: string | null; large: boolean } = $props();
  let copiedCode: string | null = $state(null);
  const copied = $derived(code !== null && copiedCode === code);

  async function copy(): Promise<void> {
    if (code && (await copyText(code))) copiedCode = code;
  }
</script>

<div class={['qr', { large }]}>
  {#if code}<QrCode text={code} label={m.pair_qr()} />{:else}<span class="muted">{m.pair_making()}</span>{/if}
</div>
<div class="row text">
  {#if code}
    <code class="clip grow muted" data-testid="pair-code">{code}</code>
    <IconButton icon={copied ? 'check' : 'copy'} label={m.pair_copy()} onclick={copy} />
  {/if}
  <span class="unseen" role="status">{copied ? m.pair_copied() : ''}</span>
</div>

<style>
  .qr {
    display: grid;
    place-items: center;
    width: min(100%, 32dvh, 280px);
    aspect-ratio: 1;
    margin-inline: auto;
    border-radius: 10px;
    background: var(--ink-2);
  }
  .large {
    width: min(100%, 42dvh, 320px);
  }
  .text {
    width: min(100%, 280px);
    min-height: var(--tap);
    margin: calc(-1 * var(--s2)) auto;
  }
  code {
    font-size: 0.8125rem;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
