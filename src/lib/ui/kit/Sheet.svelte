<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import IconButton from './IconButton.svelte';
  import { holdModal } from './modal.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Stays under the thumb while the rest scrolls. */
    footer?: Snippet;
    children: Snippet;
  }
  /** A modal sheet, open while it is mounted. Escape, the back gesture and a tap outside close it. */
  let { title, onclose, footer, children }: Props = $props();
  let dialog: HTMLDialogElement;

  holdModal(() => dialog);
</script>

<dialog bind:this={dialog} aria-label={title} {onclose} onclick={(event) => event.target === dialog && onclose()}>
  <div class="inside">
    <header class="row">
      <h2 class="grow">{title}</h2>
      <IconButton icon="close" label={m.close()} onclick={onclose} />
    </header>
    <div class="body col">{@render children()}</div>
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: min(480px, 100% - 2 * max(env(safe-area-inset-left), env(safe-area-inset-right)));
    max-height: none;
    margin: auto auto 0;
    padding: 0;
    overflow: hidden;
    border: 0;
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    background: var(--ink-1);
    color: inherit;
    box-shadow:
      0 -1px #ffffff26,
      0 -8px 20px #0008;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  dialog::backdrop {
    background: #040908b8;
  }
  .inside {
    display: flex;
    flex-direction: column;
    max-height: min(92dvh, 100dvh - env(safe-area-inset-top));
  }
  header {
    padding: var(--s2) var(--s2) 0 var(--s4);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  footer {
    padding: var(--s2) var(--s4) max(var(--s4), env(safe-area-inset-bottom));
    box-shadow: 0 -1px var(--line);
  }
  .body {
    position: relative;
    gap: var(--s3);
    padding: var(--s2) var(--s4) max(var(--s4), env(safe-area-inset-bottom));
    overflow-y: auto;
    overflow-wrap: break-word;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  @media (min-width: 700px) {
    dialog {
      margin: auto;
      border-radius: var(--r-sheet);
    }
  }
</style>
