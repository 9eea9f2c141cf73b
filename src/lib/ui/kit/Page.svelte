<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import IconButton from './IconButton.svelte';

  const APP_NAME = 'Pocket Table';

  interface Props {
    title: string;
    subtitle?: string;
    /** An address, or what to do instead. */
    back?: string | (() => void);
    corner?: Snippet;
    /** Stays under the thumb while the rest scrolls. */
    footer?: Snippet;
    children: Snippet;
  }
  let { title, subtitle, back = '#/', corner, footer, children }: Props = $props();

  // The router reads the title out after a navigation.
  $effect(() => {
    document.title = title === APP_NAME ? title : `${title} · ${APP_NAME}`;
    return () => (document.title = APP_NAME);
  });
</script>

<main>
  <header data-once>
    <IconButton icon="back" label={m.back()} {...typeof back === 'string' ? { href: back } : { onclick: back }} />
    <div class="mid">
      <h1>{title}</h1>
      {#if subtitle}<small class="clip">{subtitle}</small>{/if}
    </div>
    {@render corner?.()}
  </header>
  <div class="body col">{@render children()}</div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100%;
    --side: max(var(--s3), 50% - var(--page-width, 480px) / 2);
    background: var(--ink-0);
  }
  header {
    display: grid;
    grid-template-columns: var(--tap) minmax(0, 1fr) minmax(var(--tap), auto);
    align-items: center;
    padding: 6px calc(var(--side) - 6px);
  }
  h1 {
    font: 700 var(--t-action) / 1.3 var(--font);
    overflow-wrap: anywhere;
  }
  .body {
    position: relative;
    flex: 1;
    gap: 10px;
    padding: var(--s1) var(--side) var(--s4);
    overflow-y: auto;
    overflow-wrap: break-word;
  }
  .body > :global(*) {
    flex-shrink: 0;
  }
  footer {
    flex-wrap: wrap;
    padding: var(--s2) var(--side) var(--s4);
  }
</style>
