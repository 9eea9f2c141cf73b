<script lang="ts">
  import { SUIT_LOOKS } from './suits';

  /** `suit` is an index into `SUIT_LOOKS`. It takes the colour that suits its ground. */
  let { suit }: { suit: number } = $props();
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
