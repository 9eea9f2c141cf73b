<script lang="ts">
  import { isPlain, type Card } from '$lib/games/duel/card';
  import { m } from '$lib/paraglide/messages';
  import CardDialog from '../card/CardDialog.svelte';
  import CardFace from '../card/CardFace.svelte';
  import { cardLabel } from '../card/card-text';
  import Stepper from './Stepper.svelte';

  interface Props {
    cards: Card[];
    counts: ReadonlyMap<string, number>;
    oncount?: (id: string, count: number) => void;
  }
  let { cards, counts, oncount }: Props = $props();
  let opened: Card | null = $state.raw(null);
</script>

{#snippet stepper(card: Card)}
  <Stepper {card} count={counts.get(card.id) ?? 0} onchange={oncount && ((count) => oncount(card.id, count))} />
{/snippet}

<ul>
  {#each cards as card (card.id)}
    <li>
      <button class="card" aria-label="{cardLabel(card)}, ×{counts.get(card.id) ?? 0}" onclick={() => (opened = card)}>
        <CardFace {card} titled />
        <span class="tags">
          {#if card.limited}<span class="tag plain">{m.duel_limited()}</span>
          {:else if card.type === 'monster' && !isPlain(card)}<span class="tag plain">{m.deck_ability()}</span>{/if}
        </span>
      </button>
      {@render stepper(card)}
    </li>
  {/each}
</ul>
{#if opened}
  <CardDialog
    card={opened}
    pages={{ at: cards.indexOf(opened), count: cards.length, onturn: (at) => (opened = cards[at]) }}
    onclose={() => (opened = null)}
  >
    <div class="wide">{@render stepper(opened)}</div>
  </CardDialog>
{/if}

<style>
  ul {
    --w: 100px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(90px, 27vw, 124px), 1fr));
    gap: 14px 10px;
    padding: 6px 0 0;
    list-style: none;
  }
  li,
  .wide {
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
