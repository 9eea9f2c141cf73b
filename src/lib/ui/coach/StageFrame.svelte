<script lang="ts">
  import type { Snippet } from 'svelte';
  import Announcer from '../table/Announcer.svelte';
  import type { GameScreen } from '../table/game-screen';
  import type { Stage } from './stage';

  interface Props {
    stage: Stage;
    screen: GameScreen;
    /** Selectors for the cards to point out: the better choice's, and the other's. */
    marks?: string[][];
    /** The board's two upper corners. */
    left: Snippet;
    right: Snippet;
    /** The coach's panel. */
    children: Snippet;
  }
  let { stage, screen, marks = [], left, right, children }: Props = $props();

  /** No upright board is drawn for less, so under it the whole board shrinks. */
  const LEAST_HEIGHT = 530;

  const { live } = $derived(stage);
  let board: HTMLElement;
  let width = $state(1);
  let height = $state(LEAST_HEIGHT);
  let screenWidth = $state(1);
  // Beside the panel it shrinks too, since its layout goes by the screen's shape.
  const scale = $derived(width < screenWidth ? width / screenWidth : Math.min(1, height / LEAST_HEIGHT));

  function markCards(): void {
    for (const card of board.querySelectorAll<HTMLElement>('[data-mark]')) delete card.dataset.mark;
    if (!stage.isAtPosition) return;
    marks.forEach((selectors, side) => {
      for (const selector of selectors.filter((one) => !marks[1 - side]?.includes(one)))
        board.querySelector(selector)?.setAttribute('data-mark', side === 0 ? 'better' : 'worse');
    });
  }

  // A board loads some of its parts late.
  $effect(() => {
    markCards();
    const observer = new MutationObserver(markCards);
    observer.observe(board, { childList: true, subtree: true });
    return () => observer.disconnect();
  });
</script>

{#snippet nothing()}{/snippet}

<div class="stage" bind:clientWidth={screenWidth} data-testid="stage" data-moves={live.snapshot.view?.publicMoves}>
  <div class="window" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="board" bind:this={board} style:--scale={scale} style:scale={scale < 1 ? scale : null}>
      {#if live.snapshot.view}
        <screen.Board
          {live}
          view={live.snapshot.view}
          chrome={{ menuButton: left, corner: right, autoplay: nothing, side: nothing, resultActions: nothing }}
        />
      {/if}
    </div>
  </div>
  <section class="coach col">{@render children()}</section>
  <Announcer {live} />
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .window {
    position: relative;
    overflow: hidden;
    overflow: clip;
  }
  .board {
    position: absolute;
    width: calc(100% / var(--scale));
    height: calc(100% / var(--scale));
    transform-origin: 0 0;
  }
  .board :global([data-mark]) {
    outline: 4px solid #12b56a;
    outline-offset: -1px;
    translate: 0 -10px;
  }
  .board :global([data-mark='worse']) {
    outline: 4px dashed #e5432d;
  }
  .coach {
    z-index: 20;
    gap: 6px;
    padding: var(--s1) max(var(--s3), 50% - 300px) 10px;
    background: var(--ink-1);
    box-shadow: 0 -1px #ffffff26;
  }
  @media (min-aspect-ratio: 5/4) and (max-height: 559px) {
    .stage {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(250px, 38%, 320px);
    }
    .coach {
      justify-content: safe center;
      padding-inline: var(--s3);
      overflow-y: auto;
    }
  }
</style>
