<script lang="ts">
  import type { DuelFacts } from '$lib/games/duel/statistics';
  import { cardIn } from '$lib/games/duel/pool';
  import type { Entry } from '$lib/records/entry';
  import Art from './card/Art.svelte';

  let { entry }: { entry: Entry } = $props();
</script>

<Art card={cardIn({ foreign: [] }, (entry.facts as DuelFacts).mascot)} size={44} />
