<script lang="ts">
  import { cardPlayed } from '$lib/games/mighty/moves';
  import { seatOfPlay, type Trick, type View } from '$lib/games/mighty/view';
  import PlayingCard from '../../cards/PlayingCard.svelte';

  /** A finished trick in the order played, each card as wide as --card. A picture only. */
  let { view, trick }: { view: View; trick: Trick } = $props();
</script>

<span class="cards">
  {#each trick.plays as move, place (place)}
    <PlayingCard card={cardPlayed(move)} small lit={seatOfPlay(view, trick, place) === trick.winner} />
  {/each}
</span>

<style>
  .cards {
    display: flex;
    gap: 1px;
  }
</style>
