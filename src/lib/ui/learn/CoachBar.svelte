<script lang="ts">
  import type { Snippet } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import SuitText from '../kit/SuitText.svelte';

  interface Props {
    text: string;
    /** Above 0 the text is a correction, which is said anew at each count. */
    misses?: number;
    /** How much of a lesson is behind, from 0 to 1. */
    progress?: number;
    /** A button, or a mark in its place. */
    children: Snippet;
  }
  /** The coach's words. They stand above the board, which shrinks to fit, and so never cover a card. */
  let { text, misses = 0, progress, children }: Props = $props();
</script>

<section class={['coach on-paper row', { wrong: misses > 0 }]} aria-label={m.learn_coach()} data-testid="coach">
  <span class="face"><Icon name={misses > 0 ? 'refresh' : 'bulb'} /></span>
  <div class="grow" id="coach-words" aria-live="polite" aria-atomic="true">
    {#key text + misses}<p>
        {#if misses > 0}<b>{m.learn_try_again()}</b>{/if}
        <SuitText {text} />
      </p>{/key}
  </div>
  {@render children()}
  {#if progress !== undefined}<i style:scale="{progress} 1"></i>{/if}
</section>

<style>
  :global(main):has(> .coach) {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .coach {
    position: relative;
    z-index: 21;
    gap: 6px;
    justify-self: center;
    width: calc(100% - 8px);
    max-width: 760px;
    /* Three lines, so that the table below keeps still from one step to the next. */
    min-height: calc(3.75em + 12px);
    margin-top: 4px;
    padding: 5px 6px 7px 10px;
    overflow: hidden;
    border-radius: var(--r-control);
    background: var(--paper);
    font-size: 0.8125rem;
    font-weight: 600;
    line-height: 1.25;
  }
  .wrong {
    background: #ffe3dc;
  }
  b {
    color: #9c1424;
  }
  p {
    animation: fade-in var(--m-sheet);
  }
  .face {
    display: none;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 4px;
    background: var(--felt-hi);
    transform-origin: left;
    transition: scale var(--m-sheet) var(--ease);
  }
  .coach :global(:focus-visible) {
    outline-color: var(--on-light);
    outline-offset: 1px;
  }
  .coach :global(.tap:hover) {
    background: #0001;
  }
  @media (min-width: 360px) and (min-height: 700px) {
    .coach {
      min-height: calc(3.75em + 22px);
      font-size: var(--t-body);
    }
  }
  @media (min-width: 560px) {
    .coach {
      gap: var(--s3);
      min-height: 56px;
    }
    .face {
      display: block;
    }
  }
  @media (min-width: 560px) and (min-height: 560px) {
    .coach {
      font-size: var(--t-action);
    }
  }
</style>
