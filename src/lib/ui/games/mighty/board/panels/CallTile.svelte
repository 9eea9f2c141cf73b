<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Move } from '$lib/games/game';
  import SuitText from '$lib/ui/kit/SuitText.svelte';

  interface Props {
    /** Without one, the tile opens a sheet. */
    move?: Move;
    name: string;
    note: string;
    picked: boolean;
    onclick: () => void;
    children: Snippet;
  }
  let { move, name, note, picked, onclick, children }: Props = $props();
</script>

<button
  class="opt"
  data-call={move}
  aria-pressed={picked}
  aria-haspopup={move === undefined ? 'dialog' : undefined}
  {onclick}
>
  <span class="picture" aria-hidden="true">{@render children()}</span><b><SuitText text={name} /></b><small>
    {note}
  </small>
</button>

<style>
  .opt {
    flex-direction: column;
    gap: 1px;
    padding: 4px 2px;
    line-height: 1.15;
  }
  .picture {
    display: flex;
    align-items: center;
    height: 22px;
    font-size: 14px;
  }
  b {
    font-size: min(0.8125rem, 16px);
  }
  small {
    font-size: min(var(--t-tag), 13px);
    font-weight: 500;
  }
  @media (max-height: 700px) {
    .picture {
      display: none;
    }
  }
  /* On a phone's side, the felt says what the picked tile means. */
  @media (max-height: 480px) {
    small {
      display: none;
    }
  }
</style>
