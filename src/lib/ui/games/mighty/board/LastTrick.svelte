<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { cardPlayed } from '$lib/games/mighty/moves';
  import { seatOfPlay, type Trick, type View } from '$lib/games/mighty/view';
  import PlayingCard from '../cards/PlayingCard.svelte';
  import { cardName } from '../words';

  /** A finished trick in a row, as wide as five of --card. With `nameOf`, each card has its player under it. */
  let { view, trick, nameOf }: { view: View; trick: Trick; nameOf?: (seat: Seat) => string } = $props();
</script>

<span class="cards">
  {#each trick.plays as move, place (move)}
    {const seat = $derived(seatOfPlay(view, trick, place))}
    <span class="play">
      <PlayingCard card={cardPlayed(move)} small lit={seat === trick.winner} />
      {#if nameOf}<small class="clip">
          {nameOf(seat)}<span class="unseen">, {cardName(cardPlayed(move))}</span>
        </small>{/if}
    </span>
  {/each}
</span>

<style>
  .cards {
    display: flex;
    gap: 1px;
  }
  .play {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4px;
    align-items: center;
    min-width: var(--card);
  }
  small {
    max-width: 100%;
  }
</style>
