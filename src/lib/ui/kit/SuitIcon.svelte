<script lang="ts">
  import type { Suit } from '$lib/games/mighty/cards';
  import { SUIT_LOOKS } from './suits';

  /** Takes the colour that suits its ground. */
  let { suit }: { suit: Suit } = $props();
  const { colour, name, shape } = $derived(SUIT_LOOKS[suit]);
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={name()} style:fill="var(--{colour}-light, var(--{colour}))">
  <path d={shape} />
</svg>

<style>
  svg {
    width: 0.9em;
    height: 0.9em;
    margin-inline: 0.04em;
    vertical-align: -0.08em;
  }
</style>
