<script lang="ts">
  import type { Move } from '$lib/games/game';
  import { isJoker, rankOf, suitOf, type Card } from '$lib/games/mighty/cards';
  import { layoutOf } from '$lib/games/mighty/layout';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { cardNameIn, cardTextIn } from '../../words';

  interface Props {
    view: View;
    help: string;
    /** What it means to name a card of one's own. */
    ownNote: string;
    moveFor: (card: Card) => Move;
    picked: Move;
    onpick: (move: Move) => void;
    onclose: () => void;
  }
  /** The table's whole deck, a column for each suit. */
  let { view, help, ownNote, moveFor, picked, onpick, onclose }: Props = $props();

  const height = (card: Card): number => (isJoker(card) ? Infinity : rankOf(card));
  const deck = $derived(layoutOf(view.options).deck.toSorted((a, b) => height(b) - height(a) || a - b));

  function pick(move: Move): void {
    onpick(move);
    onclose();
  }
</script>

<Sheet title={m.any_card()} {onclose}>
  <small>{help}</small>
  <div class="cards">
    {#each deck as card (card)}
      {const own = $derived(view.hand.includes(card) || view.discards.includes(card))}
      <button
        class={['opt num', { own }]}
        style:grid-column={isJoker(card) ? `span ${4 / view.options.jokers}` : suitOf(card) + 1}
        disabled={!view.legal.includes(moveFor(card))}
        aria-pressed={moveFor(card) === picked}
        aria-label={own ? `${cardNameIn(view, card)}, ${ownNote}` : cardNameIn(view, card)}
        onclick={() => pick(moveFor(card))}
      >
        <SuitText text={cardTextIn(view, card)} />
      </button>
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
  .opt:disabled {
    opacity: 0.5;
    text-decoration: line-through;
  }
  .own[aria-pressed='false'] {
    border: 1.5px dashed #6f8681;
    background: none;
    box-shadow: none;
  }
</style>
