<script lang="ts">
  import { SEATS, mightyFor, suitOf, type Trump } from '$lib/games/mighty/cards';
  import { Kind, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
  import { trumpSymbol } from '$lib/games/mighty/notation';
  import { seatOfPlay, type Trick, type View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import { placeOf } from './places';
  import PlayingCard, { type Tab } from '../cards/PlayingCard.svelte';
  import { isJokerCall } from './trick-facts';
  import { cardName } from '../words';

  interface Props {
    view: View;
    trick: Trick;
    index: number;
    trump: Trump;
    /** `play`: the cards fly in. `gather`: and then go to the winner. `peek`: they just lie there. */
    motion: 'play' | 'gather' | 'peek';
    nameOf: (seat: number) => string;
  }
  let { view, trick, index, trump, motion, nameOf }: Props = $props();

  function tabOf(place: number): Tab | null {
    const move = trick.plays[place];
    const isWinner = seatOfPlay(view, trick, place) === trick.winner;
    if (isWinner && trick.plays.length === SEATS) return { text: m.trick_won(), tone: 'gold' };
    if (place > 0) return isWinner ? { text: m.trick_winning(), tone: 'gold' } : null;
    if (isJokerCall(view, index)) return { text: m.joker_call(), tone: 'killer' };
    return {
      text: kindOf(move) === Kind.leadJoker ? `${m.trick_led()} ${trumpSymbol(suitLed(move))}\uFE0E` : m.trick_led(),
      tone: 'blue',
    };
  }
</script>

<div class={['trick own-motion', { gather: motion === 'gather' }]} data-place={placeOf(view, trick.winner)}>
  {#each trick.plays as move, place (place)}
    {const seat = $derived(seatOfPlay(view, trick, place))}
    {const card = $derived(cardPlayed(move))}
    {const tab = $derived(tabOf(place))}
    <div
      class={['played', { flies: motion !== 'peek' }]}
      data-place={placeOf(view, seat)}
      role="img"
      aria-label={[nameOf(seat), cardName(card), tab?.text].filter(Boolean).join(', ')}
    >
      <PlayingCard
        {card}
        {tab}
        lit={seat === trick.winner}
        mighty={card === mightyFor(trump)}
        trump={suitOf(card) === trump}
      />
    </div>
  {/each}
</div>

<style>
  .trick {
    position: absolute;
    z-index: 3;
    top: var(--middle);
    left: 50%;
  }
  .played {
    position: absolute;
    translate: calc(var(--card-x) - 50%) calc(var(--card-y) - 50%);
    rotate: var(--tilt);
    will-change: translate;
    animation: fade-in var(--m-lift);
  }
  .flies {
    animation: play var(--m-play) var(--ease);
  }
  .gather {
    animation: gather var(--m-gather) ease-in calc(var(--m-play) + var(--m-hold)) forwards;
  }
  @keyframes play {
    from {
      opacity: 0.2;
      translate: calc(var(--seat-x) - 50%) calc(var(--from-y, var(--seat-y)) - 50%);
      scale: var(--from-scale, 0.5);
    }
  }
  @keyframes gather {
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: var(--seat-x) var(--seat-y);
      scale: 0.15;
    }
  }
  @keyframes vanish {
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .flies {
      animation-name: fade-in;
    }
    .gather {
      animation-name: vanish;
      animation-duration: 100ms;
    }
  }
</style>
