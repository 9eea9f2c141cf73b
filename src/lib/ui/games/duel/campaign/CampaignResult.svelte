<script lang="ts">
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { m } from '$lib/paraglide/messages';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import { LADDER_ADDRESS } from '../rungs';

  let { chrome }: BoardProps<DuelTypes> = $props();
</script>

{#snippet ways()}<a class="btn go grow" href={LADDER_ADDRESS}>{m.ladder_back()}</a>{/snippet}
{@render chrome.resultActions('', ways)}
