<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '$lib/games/duel/card';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { holdModal } from '$lib/ui/kit/modal.svelte';
  import BigCard from './BigCard.svelte';
  import { cardName } from './card-text';
  import type { Stats } from './keywords';

  interface Props {
    card: Card;
    stats?: Stats | null;
    /** For leafing through the cards beside this one, by button, arrow key or swipe. */
    pages?: { at: number; count: number; onturn: (to: number) => void };
    onclose: () => void;
    /** What can be done with the card. */
    children?: Snippet;
  }
  let { card, stats, pages, onclose, children }: Props = $props();
  const SWIPE_PX = 50;
  let dialog: HTMLDialogElement;
  let touchedAt = 0;

  holdModal(() => dialog);
  $effect(() => dialog.querySelector<HTMLElement>('.actions .btn')?.focus());

  function turn(by: number): void {
    if (by !== 0) pages?.onturn((pages.at + by + pages.count) % pages.count);
  }
</script>

<dialog
  bind:this={dialog}
  aria-label={cardName(card)}
  {onclose}
  onclick={({ target }) => target instanceof Element && target.matches('dialog, .stage') && onclose()}
  onkeydown={({ key }) => turn(key === 'ArrowRight' ? 1 : key === 'ArrowLeft' ? -1 : 0)}
  ontouchstart={({ touches }) => (touchedAt = touches[0].clientX)}
  ontouchend={({ changedTouches }) => turn(Math.sign(Math.trunc((touchedAt - changedTouches[0].clientX) / SWIPE_PX)))}
>
  <div class="stage" aria-live="polite"><BigCard {card} {stats} /></div>
  <div class="foot col">
    <div class="actions col">{@render children?.()}</div>
    <div class="row">
      {#if pages && pages.count > 1}<IconButton
          icon="back"
          label={m.duel_previous_card()}
          onclick={() => turn(-1)}
        />{/if}
      <button class="close grow" onclick={onclose}>{m.close()}</button>
      {#if pages && pages.count > 1}<IconButton icon="next" label={m.duel_next_card()} onclick={() => turn(1)} />{/if}
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    border: 0;
    background: #06060fd9;
    color: var(--text);
    animation: fade-in var(--m-lift);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .stage {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    width: min(100%, 420px);
    min-height: 0;
    padding: 20px 20px var(--s3);
    animation: rise-in var(--m-sheet) var(--ease);
  }
  .foot {
    gap: 6px;
    width: min(100%, 420px);
    padding: var(--s3) var(--s3) max(6px, env(safe-area-inset-bottom));
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    background: var(--ink-1);
    box-shadow: 0 -1px #ffffff26;
  }
  .actions {
    gap: 10px;
  }
  .close {
    min-height: var(--tap);
    border-radius: var(--r-control);
    font-size: var(--t-action);
    font-weight: 700;
  }
  @media (max-height: 620px) {
    .stage {
      padding: var(--s3) var(--s3) var(--s2);
    }
    .foot {
      gap: 2px;
      padding-top: var(--s2);
    }
    .actions {
      gap: var(--s2);
    }
  }
  @media (min-width: 560px) and (orientation: landscape) {
    dialog[open] {
      flex-direction: row;
      justify-content: center;
    }
    .stage {
      flex: 0 1 340px;
      height: calc(100% - env(safe-area-inset-bottom));
    }
    .foot {
      max-height: 100%;
      overflow-y: auto;
      width: 300px;
      border-radius: var(--r-sheet);
    }
  }
</style>
