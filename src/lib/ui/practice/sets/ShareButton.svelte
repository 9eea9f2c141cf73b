<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { copyText } from '../../app/copy';
  import { offerToShare } from '../../backup/files';
  import Sheet from '../../kit/Sheet.svelte';

  interface Props {
    class: string;
    title: string;
    disabled?: boolean;
    what: () => string | Promise<string>;
    children: Snippet;
  }
  /** Hands a text to the system's share sheet. Where there is none, it is copied and shown. */
  let { class: classes, title, disabled = false, what, children }: Props = $props();
  let shown: { text: string; copied: boolean } | 'failed' | null = $state.raw(null);

  async function share(): Promise<void> {
    try {
      const text = await what();
      if (!(await offerToShare({ text }))) shown = { text, copied: await copyText(text) };
    } catch {
      shown = 'failed';
    }
  }
</script>

<button class={classes} {disabled} onclick={share}>{@render children()}</button>

{#if shown}
  <Sheet {title} onclose={() => (shown = null)}>
    {#if shown === 'failed'}
      <p role="alert">{m.page_failed()}</p>
    {:else}
      <p class={{ good: shown.copied }} role="status">{shown.copied ? m.set_copied() : m.set_copy_this()}</p>
      <textarea
        class="field"
        readonly
        rows="5"
        aria-label={title}
        value={shown.text}
        onfocus={(event) => event.currentTarget.select()}></textarea>
    {/if}
  </Sheet>
{/if}

<style>
  textarea {
    height: auto;
    padding-block: var(--s2);
    resize: none;
  }
</style>
