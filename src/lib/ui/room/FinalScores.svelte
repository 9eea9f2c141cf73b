<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { PlayedHand } from '$lib/records/played-hand';
  import { profile } from '../app/profile.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import ScoreSheet from '../table/ScoreSheet.svelte';

  let { hands, onclose }: { hands: PlayedHand[]; onclose: () => void } = $props();

  const everyone = $derived(hands.flatMap(({ players }) => players));
  const players = $derived(everyone.filter(({ id }, index) => everyone.findIndex((one) => one.id === id) === index));
  const sheet = $derived(
    hands.map((hand) => Object.fromEntries(hand.players.map(({ id }, seat) => [id, hand.scores[seat]]))),
  );
</script>

<Sheet title={m.match_is_over()} {onclose}><ScoreSheet {players} {sheet} ownId={profile.id} /></Sheet>
