<script lang="ts">
  import { mightyFor, suitOf } from '$lib/games/mighty/cards';
  import { Kind, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
  import { trumpSymbol } from '$lib/games/mighty/notation';
  import { isFinished, seatOfPlay, type Trick } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import PlayingCard, { type Tab } from '../../cards/PlayingCard.svelte';
  import { cardNameIn } from '../../words';
  import type { Shown } from '../parts';
  import { placeOf } from '../places';
  import { isJokerCall, trumpInForce } from '../trick-facts';

  interface Props extends Shown {
    trick: Trick;
    index: number;
    /** `play`: the cards fly in. `gather`: and then go to the winner. `peek`: they just lie there. */
    motion: 'play' | 'gather' | 'peek';
  }
  let { live, view, trick, index, motion }: Props = $props();

  const trump = $derived(trumpInForce(view));

  function tabOf(place: number): Tab | null {
    const move = trick.plays[place];
    const isWinner = seatOfPlay(view, trick, place) === trick.winner;
    if (isWinner && isFinished(view, trick)) return { text: m.trick_won(), tone: 'gold' };
    if (place > 0) return isWinner ? { text: m.trick_winning(), tone: 'gold' } : null;
    if (isJokerCall(view, index, move)) return { text: m.joker_call(), tone: 'killer' };
    return {
      text: kindOf(move) === Kind.leadJoker ? `${m.trick_led()} ${trumpSymbol(suitLed(move))}\uFE0E` : m.trick_led(),
      tone: 'blue',
    };
  }
</script>

<div
  class={['trick own-motion', { gather: motion === 'gather' }]}
  {...motion === 'gather' ? placeOf(view, trick.winner) : {}}
>
  {#each trick.plays as move, place (place)}
    {const seat = $derived(seatOfPlay(view, trick, place))}
    {const card = $derived(cardPlayed(move))}
    {const tab = $derived(tabOf(place))}
    {const mighty = $derived(card === mightyFor(trump))}
    <div
      class={['played', { flies: motion !== 'peek', mighty }]}
      {...placeOf(view, seat)}
      role="img"
      aria-label={[live.nameOf(seat), cardNameIn(view, card), tab?.text].filter(Boolean).join(', ')}
    >
      <PlayingCard {card} {tab} {mighty} lit={seat === trick.winner} trump={suitOf(card) === trump} />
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
  /* The Mighty comes down from a height, and the felt rings. */
  .flies.mighty {
    --from-scale: 2.2 !important;
    z-index: 1;
  }
  .flies.mighty::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: var(--r-card);
    box-shadow: 0 0 12px 4px var(--gold);
    opacity: 0;
    animation: ripple 480ms ease-out var(--m-play);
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
