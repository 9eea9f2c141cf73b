<script lang="ts" module>
  export type SheetName = 'menu' | 'hint' | 'review';
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import HintSheet from '../coach/HintSheet.svelte';
  import ResultReview from '../coach/ResultReview.svelte';
  import TableMenu from './TableMenu.svelte';

  /** Whichever sheet the player has opened over the table. */
  let { name, live, onclose, ...menu }: ComponentProps<typeof TableMenu> & { name: SheetName } = $props();
</script>

{#if name === 'menu'}
  <TableMenu {live} {onclose} {...menu} />
{:else if name === 'hint'}
  <HintSheet {live} {onclose} />
{:else}
  <ResultReview {live} {onclose} />
{/if}
