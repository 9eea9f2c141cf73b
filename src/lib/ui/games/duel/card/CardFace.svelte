<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Art from './Art.svelte';
  import { cardName } from './card-text';
  import Corner from './Corner.svelte';
  import Glyph from './Glyph.svelte';
  import type { Stats } from './keywords';
  import { nameWidth } from './name-width';
  import { paletteOf } from './palette';

  /** A small card. It fills its parent, whose width is --w. Whoever shows it names it to a screen reader. */
  interface Props {
    card: Card;
    stats?: Stats | null;
    guard?: boolean;
    /** Face down, and seen by its holder. */
    veiled?: boolean;
    /** Wide enough for ATK and DEF side by side, which leaves the name a line of its own. */
    titled?: boolean;
  }
  let { card, stats, guard = false, veiled = false, titled = false }: Props = $props();
  const order: ('atk' | 'def')[] = $derived(guard ? ['def', 'atk'] : ['atk', 'def']);
  const name = $derived(cardName(card));
</script>

<span class={['face', card.type, { guard, veiled, titled }]} style={paletteOf(card)} aria-hidden="true">
  <Corner {card} />
  <span class="inside">
    <Art {card} />
    <span class="name" style:--across={nameWidth(name)}>{name}</span>
    {#if card.type === 'monster'}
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
  {#if stats?.keywords.length}
    <span class="keywords">
      {#each stats.keywords as keyword (keyword)}<span><Glyph name={keyword} size={10} /></span>{/each}
    </span>
  {/if}
</span>

<style>
  .face {
    --corner: clamp(11px, var(--w) * 0.17, 16px);
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border: 2px solid #0000;
    border-radius: calc(var(--w) * 0.13);
    background:
      linear-gradient(var(--plate) 0 0) padding-box,
      var(--frame) border-box;
    box-shadow: var(--ring, 0 3px 8px #0009);
    color: var(--text);
    text-align: center;
    transition: box-shadow var(--m-lift);
  }
  .veiled {
    border: 2px dashed var(--tint);
    background: var(--plate);
  }
  .guard {
    border-color: var(--defence);
    border-radius: 10% 10% 50% 50% / 7% 7% 25% 25%;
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
  /* The name fades in over the foot of the picture, and is as large as its longest line allows. */
  .name {
    position: relative;
    margin-top: -1.2em;
    padding-block: 0.45em 1px;
    background: linear-gradient(#0000, color-mix(in srgb, var(--plate) 85%, #0000) 0.7em, var(--plate) 1.4em);
    font: 700 min(clamp(10.5px, var(--w) * 0.16, 14px), (var(--w) - 5px) / var(--across)) / 1.04 var(--display);
    overflow-wrap: anywhere;
    text-wrap-style: balance;
  }
  .name:not(:lang(en)) {
    line-height: 1.12;
  }
  .name:last-child,
  .titled .name {
    padding-bottom: 3px;
  }
  .titled .name {
    font-size: 12px;
  }
  .stats {
    display: grid;
    padding-bottom: 1px;
    font: 800 clamp(min(12px, var(--w) * 0.28), var(--w) * 0.215, 18px) / 1.08 var(--font);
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
    width: clamp(0px, (var(--w) - 48px) * 9, 0.75em);
  }
  .face:not(.titled) .stats > :last-child {
    display: var(--second-stat, flex);
    font-size: max(min(10px, 1em), 0.76em);
    font-weight: 600;
    line-height: 1.05;
  }
  .face:not(.titled) .stats > :last-child:not(.good, .bad) {
    color: #c8cae6;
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
  .keywords {
    position: absolute;
    top: var(--keywords-top, 13px);
    right: -5px;
    display: flex;
    flex-direction: row-reverse;
    gap: 1px;
  }
  .keywords span {
    display: grid;
    place-items: center;
    width: 14px;
    height: 14px;
    border-radius: 4px;
    background: var(--paper);
    box-shadow: 0 0 0 1px #0c0c1c;
    color: var(--on-light);
  }
</style>
