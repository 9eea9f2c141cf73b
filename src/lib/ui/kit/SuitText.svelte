<script lang="ts">
  import SuitIcon from './SuitIcon.svelte';

  /** Text whose suit symbols are drawn, since fonts make them small, colourless or emoji. */
  let { text }: { text: string } = $props();
  const SYMBOLS = ['♠', '♦', '♥', '♣'];
</script>

<span>
  {#each text.split(/([♠♦♥♣]\w*)/) as part, index (index)}{#if index % 2 === 1}<span class="whole">
        <SuitIcon suit={SYMBOLS.indexOf(part[0])} />{part.slice(1)}
      </span>{:else}{part}{/if}{/each}
</span>

<style>
  .whole {
    white-space: nowrap;
  }
</style>
