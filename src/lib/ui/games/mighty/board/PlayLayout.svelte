<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Chrome } from '$lib/ui/table/game-screen';

  type Parts = Record<'top' | 'undo' | 'points' | 'arena' | 'peek' | 'prompt' | 'hand' | 'actions' | 'extras', Snippet>;

  interface Props extends Parts {
    chrome: Chrome;
    roomy: boolean;
    /** The viewer's seat has no hand. */
    isOut: boolean;
    jokers: number;
  }
  /** One column on an upright phone. On a wide screen, the facts and choices stand beside the table. */
  let { chrome, roomy, isOut, jokers, ...parts }: Props = $props();
</script>

<div class={['layout', { roomy, open: chrome.openCards || isOut }]} data-jokers={jokers}>
  <div class="menu">{@render chrome.menuButton()}</div>
  <div class="top">{@render parts.top()}</div>
  <div class="corner row">{@render chrome.corner()}</div>
  <div class="undo">{@render parts.undo()}</div>
  <div class="points">{@render parts.points()}</div>
  <div class="arena">{@render parts.arena()}</div>
  {#if !roomy}<div class="peek">{@render parts.peek()}</div>{/if}
  <div class="autoplay">{@render chrome.autoplay()}</div>
  <div class="prompt">{@render parts.prompt()}</div>
  <div class="hand">{@render parts.hand()}</div>
  <div class="side">
    {#if roomy}<div class="extras col">{@render parts.extras()}{@render chrome.side()}</div>{/if}
    {@render parts.actions()}
  </div>
</div>

<style>
  .layout {
    display: grid;
    width: 100%;
    height: 100%;
    max-width: 720px;
    margin: auto;
    grid-template:
      'menu top corner' auto 'points points points' auto 'arena arena arena' minmax(0, 1fr)
      'prompt prompt prompt' auto 'hand hand hand' auto 'side side side' auto / 50px minmax(0, 1fr) 50px;
  }
  .menu {
    z-index: 4;
    grid-area: menu;
    place-self: center;
  }
  .top {
    grid-area: top;
    align-content: center;
    min-height: 54px;
    padding-top: 4px;
  }
  .corner {
    z-index: 4;
    grid-area: corner;
    gap: 0;
    place-self: center;
  }
  .points {
    grid-area: points;
    padding: 4px var(--s4) 2px;
  }
  .arena {
    display: grid;
    grid-area: arena;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .undo {
    z-index: 4;
    grid-area: arena;
    place-self: start;
    margin-left: 3px;
  }
  .peek,
  .autoplay {
    z-index: 4;
    grid-area: arena;
    align-self: end;
    margin: 0 var(--s2) -4px;
  }
  .peek {
    justify-self: start;
  }
  .autoplay {
    justify-self: end;
  }
  .prompt {
    grid-area: prompt;
    margin-top: 4px;
  }
  .hand {
    grid-area: hand;
    padding: clamp(22px, 3.9vh, 30px) 0 18px;
  }
  .side {
    grid-area: side;
  }
  .extras {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }

  @media not ((min-aspect-ratio: 5/4) and (min-width: 560px)) {
    /* The choices slide over the foot of the cards, which says nothing. */
    .layout:has(:global([data-testid='actions'])) .hand {
      margin-bottom: min(-30px, 2px - 5.6vh);
    }
  }

  /* On a short phone the coach takes the place of the heading, for as long as there are choices below the hand. */
  @media (max-height: 660px) and (max-width: 559.9px) {
    :global([data-testid='coach']) ~ .layout:has(:global([data-testid='actions'])) {
      .top,
      .points {
        height: 0;
        min-height: 0;
        padding: 0;
        overflow: hidden;
      }
      .menu,
      .corner {
        grid-area: arena;
        place-self: start;
      }
      .corner {
        justify-self: end;
      }
      .undo {
        display: none;
      }
    }
  }

  @media (min-aspect-ratio: 5/4) and (min-width: 560px) {
    .layout {
      --actions-radius: var(--r-panel);
      max-width: 1500px;
      padding-right: var(--s3);
      grid-template:
        'arena top' auto 'arena points' auto 'arena side' minmax(0, 1fr)
        'prompt side' auto 'hand side' auto / minmax(0, 1fr) clamp(270px, 25%, 340px);
    }
    .menu,
    .corner {
      grid-area: arena;
      margin: 6px;
    }
    .menu {
      place-self: start;
    }
    .undo {
      margin: 50px 0 0 6px;
    }
    .corner {
      place-self: start end;
    }
    .top {
      padding-top: var(--s3);
    }
    .points {
      padding: var(--s2) var(--s1);
    }
    .arena {
      padding: 2vh var(--s3) 0;
    }
    .side {
      display: flex;
      flex-direction: column;
      gap: 10px;
      min-height: 0;
      padding-bottom: var(--s3);
      overflow-y: auto;
    }
    .side > :global(:first-child) {
      margin-top: auto;
    }
  }

  /* A phone on its side: the hand in one row across the foot, and the buttons in a rail, clear of the seats. */
  @media (min-aspect-ratio: 5/4) and (min-width: 560px) and (max-height: 480px) {
    .layout {
      padding-right: var(--s2);
      grid-template:
        'rail arena top' auto 'rail arena points' auto 'rail arena side' minmax(0, 1fr)
        'rail prompt side' auto 'hand hand hand' auto /
        56px minmax(0, 1fr) clamp(250px, 36%, 300px);
    }
    .menu,
    .corner,
    .undo,
    .autoplay {
      grid-area: rail;
      place-self: start center;
      margin: 0;
    }
    .corner {
      margin-top: var(--tap);
    }
    .undo {
      margin-top: calc(2 * var(--tap));
    }
    .autoplay {
      margin-top: calc(3 * var(--tap));
    }
    .peek {
      grid-area: side;
      place-self: end;
    }
    .top {
      min-height: 0;
      padding-top: var(--s1);
    }
    .points {
      padding-block: 2px;
    }
    .arena {
      padding: 2px var(--s1) 0 0;
    }
    .hand {
      padding: 14px 0 10px;
    }
    .side {
      padding-bottom: 0;
    }
    /* A replay's open hands stand beside the table, and a lesson's coach takes the place of the heading. */
    .open .hand {
      grid-area: side;
      padding: 14px 0 8px;
      overflow-y: auto;
    }
    .open .side,
    .open .peek {
      display: none;
    }
    :global([data-testid='coach']) ~ .layout:has(:global([data-testid='actions'])) .top {
      height: 0;
      padding: 0;
      overflow: hidden;
    }
  }

  .roomy {
    --prompt-size: 0.9375rem;
  }
  .roomy .hand {
    padding: 38px var(--s4) 24px;
  }
</style>
