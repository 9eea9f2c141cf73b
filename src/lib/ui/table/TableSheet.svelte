<script lang="ts" module>
  export type SheetName = 'menu' | 'hint' | 'cost' | 'review';
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import HintSheet from '../coach/HintSheet.svelte';
  import ResultReview from '../coach/ResultReview.svelte';
  import CostOfHelp from './CostOfHelp.svelte';
  import TableMenu from './TableMenu.svelte';

  interface Props extends ComponentProps<typeof TableMenu> {
    name: SheetName;
    costly: { cost: string; accept: () => void } | null;
  }
  /** Whichever sheet the player has opened over the table. */
  let { name, live, onclose, costly, ...menu }: Props = $props();
</script>

{#if name === 'menu'}
  <TableMenu {live} {onclose} {...menu} />
{:else if name === 'hint'}
  <HintSheet {live} {onclose} />
{:else if name === 'cost' && costly}
  <CostOfHelp {...costly} {onclose} />
{:else}
  <ResultReview {live} {onclose} />
{/if}
