<script lang="ts">
  import type { MightyFacts } from '$lib/games/mighty/statistics';
  import { contract } from '$lib/games/mighty/moves';
  import type { Entry } from '$lib/records/entry';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { bidLabel } from './words';

  let { entry }: { entry: Entry } = $props();
  const facts = $derived(entry.facts as MightyFacts);
</script>

<span class="emblem">
  <span class="num on-paper"><SuitText text={bidLabel(contract(facts.trump, facts.contract))} /></span>
</span>

<style>
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 12px;
    background: var(--felt-hi);
  }
  .num {
    width: 38px;
    padding: 3px 0;
    border-radius: 6px;
    background: var(--paper);
    font-size: 13px;
    text-align: center;
  }
</style>
