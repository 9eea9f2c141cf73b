<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Art from './Art.svelte';
  import { cardName } from './card-text';
  import { paletteOf } from './palette';

  /** A small card. It fills its parent, whose width is --w. Whoever shows it names it to a screen reader. */
  interface Props {
    card: Card;
    /** ATK and DEF as they stand, if not as printed. */
    stats?: { atk: number; def: number } | null;
    guard?: boolean;
    /** Face down, and seen by its holder. */
    veiled?: boolean;
    /** A monster shows its name too. */
    titled?: boolean;
    /** Stands in for a spell's name, where there is room for one word. */
    note?: string;
  }
  let { card, stats, guard = false, veiled = false, titled = false, note }: Props = $props();
  const order: ('atk' | 'def')[] = $derived(guard ? ['def', 'atk'] : ['atk', 'def']);
</script>

<span class={['face', { guard, veiled, titled }]} style={paletteOf(card)} aria-hidden="true">
  <span class="badge">
    {#if card.type === 'monster'}{card.level}{:else}<Icon name={card.type} size="0.9em" />{/if}
  </span>
  <span class="inside">
    <Art {card} />
    {#if card.type !== 'monster'}
      <span class={['name', { note }]}>{note ?? cardName(card)}</span>
    {:else}
      {#if titled}<span class="name">{cardName(card)}</span>{/if}
      <span class="stats">
        {#each order as stat (stat)}
          {const value = $derived(stats?.[stat] ?? card[stat])}
          <span class={[stat, { good: value > card[stat], bad: value < card[stat] }]}>
            {#if value === card[stat]}<Icon name={stat === 'atk' ? 'sword' : 'shield'} size="0.75em" />
            {:else}<i>{value > card[stat] ? '▲' : '▼'}</i>{/if}{value}
          </span>
        {/each}
      </span>
    {/if}
  </span>
</span>

<style>
  .face {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border: 2px solid var(--tint);
    border-radius: calc(var(--w) * 0.13);
    background: #0b0b18;
    box-shadow: var(--ring, 0 3px 8px #0009);
    color: var(--text);
    text-align: center;
    transition: box-shadow var(--m-lift);
  }
  .guard {
    border-color: var(--defence);
    border-radius: 10% 10% 50% 50% / 7% 7% 25% 25%;
  }
  .veiled {
    border-style: dashed;
  }
  .veiled :global(.art) {
    filter: saturate(0.6) brightness(0.75);
  }
  .inside {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border-radius: calc(var(--w) * 0.13 - 2px);
  }
  .guard .inside {
    padding-bottom: 3px;
    border-radius: inherit;
  }
  .badge {
    position: absolute;
    z-index: 1;
    top: -6px;
    left: -4px;
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--tint);
    box-shadow: 0 0 0 2px #0c0c1c;
    color: var(--on-light);
    font: 800 clamp(11px, var(--w) * 0.17, 16px) / 1 var(--font);
  }
  .name {
    display: grid;
    place-items: center;
    min-height: 2.7em;
    padding: 1px;
    font: 700 clamp(10px, var(--w) * 0.15, 12px) / 1.12 var(--font);
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
  .note,
  .titled .name:has(+ .stats) {
    min-height: 1.4em;
  }
  .note {
    color: #b9bcdf;
  }
  .stats {
    display: grid;
    padding: 1px 0 2px;
    font: 800 clamp(min(12px, var(--w) * 0.28), var(--w) * 0.225, 18px) / 1.15 var(--font);
    letter-spacing: -0.03em;
  }
  .stats > span {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
  }
  /* On a very small card the icon shrinks away, so that no digit is cut off. */
  .face:not(.titled) .stats :global(svg) {
    width: clamp(0px, var(--w) - 40px, 0.75em);
  }
  .face:not(.titled) .stats > :last-child {
    font-size: max(min(11px, 1em), 0.76em);
    font-weight: 600;
    line-height: 1.05;
  }
  .face:not(.titled) .stats > :last-child:not(.good, .bad) {
    color: #b9bcdf;
  }
  .def:is(.good) {
    color: var(--good);
  }
  .def:is(.bad) {
    color: var(--bad);
  }
  .titled .stats {
    display: flex;
    gap: 4px;
    justify-content: center;
    padding-bottom: 4px;
    font-size: clamp(10.5px, 3.3vw, 12px);
  }
  i {
    font-size: 0.65em;
    font-style: normal;
  }
</style>
