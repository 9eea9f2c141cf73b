<script lang="ts">
  import { isFusion, isPlain, type Card } from '$lib/games/duel/card';
  import { copiesAllowed } from '$lib/games/duel/decks/deck';
  import { m } from '$lib/paraglide/messages';
  import CardDialog from '../card/CardDialog.svelte';
  import CardFace from '../card/CardFace.svelte';
  import { cardLabel } from '../card/card-text';
  import Stepper from './Stepper.svelte';

  interface Props {
    /** Any fusion monsters come last. */
    cards: Card[];
    /** Without them each copy is a card of its own. */
    counts?: ReadonlyMap<string, number>;
    /** The copies that there are to use, if not as many as the rules allow. */
    stock?: ReadonlyMap<string, number>;
    oncount?: (id: string, count: number) => void;
  }
  let { cards, counts, stock, oncount }: Props = $props();
  let openedAt: number | null = $state(null);
  const opened = $derived(openedAt === null ? undefined : cards.at(openedAt));
  const extraAt = $derived(cards.findIndex(isFusion));
</script>

{#snippet stepper(card: Card)}
  {#if counts}
    <Stepper
      {card}
      count={counts.get(card.id) ?? 0}
      most={stock?.get(card.id) ?? copiesAllowed(card)}
      onchange={oncount && ((count) => oncount(card.id, count))}
    />
  {/if}
{/snippet}

<ul>
  {#each cards as card, at (counts ? card.id : `${at} ${card.id}`)}
    {const label = $derived(cardLabel(card))}
    {#if at === extraAt && at > 0}<li class="label">{m.deck_extra()}</li>{/if}
    <li class="cell">
      <div class="tile">
        <button
          class="card"
          aria-label={counts ? `${label}, ×${counts.get(card.id) ?? 0}` : label}
          onclick={() => (openedAt = at)}
        >
          <CardFace {card} titled />
          <span class="tags">
            {#if card.limited}<span class="tag plain">{m.duel_limited()}</span>
            {:else if isFusion(card)}<span class="tag plain">{m.theme_fusion()}</span>
            {:else if card.type === 'monster' && !isPlain(card)}<span class="tag plain">{m.deck_ability()}</span>{/if}
          </span>
        </button>
        {@render stepper(card)}
      </div>
    </li>
  {/each}
</ul>
{#if opened && openedAt !== null}
  <CardDialog
    card={opened}
    pages={{ at: openedAt, count: cards.length, onturn: (at) => (openedAt = at) }}
    onclose={() => (openedAt = null)}
  >
    <div class="tile">{@render stepper(opened)}</div>
  </CardDialog>
{/if}

<style>
  ul {
    --w: 100px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(98px, 29vw, 136px), 1fr));
    margin: -4px -6px;
    padding: 0;
    list-style: none;
  }
  /* A card out of sight is not laid out or painted. That clips it, so the padding holds its badges. */
  .cell {
    padding: 9px 6px 5px;
    content-visibility: auto;
    contain-intrinsic-height: auto 170px;
    overflow-clip-margin: 6px;
  }
  .cell:focus-within {
    content-visibility: visible;
  }
  .label {
    grid-column: 1 / -1;
    padding: var(--s3) var(--s2) 0;
  }
  .tile {
    border-radius: var(--r-control);
    background: var(--ink-2);
  }
  .card {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1 / 1.3;
    border-radius: 13px;
  }
  .card :global(.face) {
    position: absolute;
    inset: 0;
  }
  .tags {
    position: absolute;
    top: -7px;
    right: var(--s1);
  }
</style>
