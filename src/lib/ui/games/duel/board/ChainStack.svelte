<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Art from '../card/Art.svelte';
  import { cardName } from '../card/card-text';
  import { paletteOf } from '../card/palette';
  import { linkText, type ShownLink } from './chain-links';

  interface Props {
    links: ShownLink[];
    nameOf: (seat: Seat) => string;
    /** Whether the last link is leaving the chain, and not joining it. */
    resolving?: boolean;
  }
  /** The last link lies on top, in full, and the earlier ones show their edges under it. */
  let { links, nameOf, resolving = false }: Props = $props();
</script>

<ol class={{ resolving }} aria-label={m.duel_chain()}>
  {#each links as { seat, card, effect, note, failed }, index (index)}
    {const top = $derived(index === links.length - 1)}
    <li class="row" style={paletteOf(card)} style:--depth={links.length - 1 - index} style:z-index={index}>
      <span class="number">{index + 1}</span>
      {#if top}<Art {card} size={38} />{/if}
      <span class="grow">
        <b class={{ failed }}>{cardName(card)}</b>
        <span class="muted">· {nameOf(seat)}</span>
        {#if note}<span class={failed ? 'bad' : 'gold'}>· {note}</span>{/if}
        {#if top}<small>{linkText(card, effect)}</small>
        {:else}
          <small class="clip" aria-hidden="true">{linkText(card, effect)}</small>
          <span class="unseen">{linkText(card, effect)}</span>
        {/if}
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
    position: relative;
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
  .resolving li {
    animation: none;
  }
  .resolving li:last-child {
    box-shadow:
      inset 0 0 0 2px #fff,
      0 0 18px var(--tint);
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
  .clip {
    color: var(--muted);
  }
</style>
