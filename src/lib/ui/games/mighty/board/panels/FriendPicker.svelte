<script lang="ts">
  import type { Move, Seat } from '$lib/games/game';
  import { ACE, SUITS, cardOf } from '$lib/games/mighty/cards';
  import { Kind, argumentOf, friendCard, kindOf } from '$lib/games/mighty/moves';
  import { cardLabel } from '$lib/games/mighty/notation';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { isSecretSolo } from './friend-calls';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { cardName } from '../../words';

  interface Props {
    view: View;
    picked: Move;
    nameOf: (seat: Seat) => string;
    onpick: (move: Move) => void;
    onclose: () => void;
  }
  let { view, picked, nameOf, onpick, onclose }: Props = $props();
  const seatCalls = $derived(view.legal.filter((move) => kindOf(move) === Kind.friendSeat));

  function pick(move: Move): void {
    onpick(move);
    onclose();
  }
</script>

<Sheet title={m.any_card()} {onclose}>
  <small>{m.own_cards_are_dashed()}</small>
  <div class="cards">
    {#each seatCalls as move (move)}
      <button class="opt" aria-pressed={move === picked} onclick={() => pick(move)}>
        <span class="clip">{nameOf(argumentOf(move))}</span>
      </button>
    {/each}
    {#each { length: ACE + 1 }, below (below)}
      {#each SUITS as suit (suit)}
        {const card = $derived(cardOf(suit, ACE - below))}
        {const own = $derived(isSecretSolo(view, friendCard(card)))}
        <button
          class={['opt num', { own }]}
          aria-pressed={friendCard(card) === picked}
          aria-label={own ? `${cardName(card)}, ${m.yours_a_solo()}` : cardName(card)}
          onclick={() => pick(friendCard(card))}
        >
          <SuitText text={cardLabel(card)} />
        </button>
      {/each}
    {/each}
  </div>
</Sheet>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
  }
  .num {
    font-size: 1.125rem;
  }
  .own[aria-pressed='false'] {
    border: 1.5px dashed #6f8681;
    background: none;
    box-shadow: none;
  }
</style>
