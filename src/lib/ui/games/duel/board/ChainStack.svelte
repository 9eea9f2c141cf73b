<script lang="ts" module>
  import type { Card } from '$lib/games/duel/card';

  export interface ShownLink {
    card: Card;
    holder: string;
    /** Its target, or what became of it. */
    note: string;
    failed: boolean;
  }
</script>

<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Art from '../card/Art.svelte';
  import { cardName, cardText } from '../card/card-text';
  import { paletteOf } from '../card/palette';

  /** The newest link lies on top, in full, and the earlier ones show their edges under it. */
  let { links }: { links: ShownLink[] } = $props();
</script>

<ol aria-label={m.duel_chain()}>
  {#each links as { card, holder, note, failed }, index (index)}
    {const top = $derived(index === links.length - 1)}
    <li class="row" style={paletteOf(card)} style:--depth={links.length - 1 - index} style:z-index={index}>
      <span class="number">{index + 1}</span>
      {#if top}<Art {card} size={38} />{/if}
      <span class="grow">
        <b class={{ failed }}>{cardName(card)}</b>
        <span class="muted">· {holder}</span>
        {#if note}<span class="gold">· {note}</span>{/if}
        {#if top}<small>{cardText(card)}</small>{/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-direction: column-reverse;
    padding: 0;
    isolation: isolate;
  }
  li {
    margin: -8px calc(min(var(--depth), 4) * 5px) 0;
    padding: 11px var(--s2) 4px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--deep) 55%, #0b0b18);
    box-shadow:
      inset 0 0 0 1.5px var(--tint),
      0 3px 8px #000a;
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: start;
    animation: rise-in var(--m-play) var(--ease);
  }
  li:last-child {
    margin-top: 0;
    padding-block: 7px;
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--tint);
    color: var(--on-light);
    font-size: var(--t-tag);
    font-weight: 800;
  }
  .failed {
    text-decoration: line-through;
  }
  small {
    margin-top: 1px;
    color: var(--text);
  }
</style>
