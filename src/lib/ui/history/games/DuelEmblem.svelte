<script lang="ts">
  import type { DuelFacts } from '$lib/analysis/games/duel';
  import { cardIn } from '$lib/games/duel/pool';
  import type { Entry } from '$lib/records/entry';
  import Art from '../../duel/card/Art.svelte';

  let { entry }: { entry: Entry } = $props();
</script>

<Art card={cardIn({ foreign: [] }, (entry.facts as DuelFacts).mascot)} size={44} />
