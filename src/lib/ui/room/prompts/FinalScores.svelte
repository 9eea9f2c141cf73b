<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { PlayedHand } from '$lib/records/played-hand';
  import { profile } from '../../app/profile.svelte';
  import { matchScoresOf } from '../../history/sheets';
  import Sheet from '../../kit/Sheet.svelte';
  import ScoreSheet from '../../table/ScoreSheet.svelte';

  let { hands, onclose }: { hands: PlayedHand[]; onclose: () => void } = $props();
</script>

<Sheet title={m.match_is_over()} {onclose}><ScoreSheet {...matchScoresOf(hands)} ownId={profile.id} /></Sheet>
