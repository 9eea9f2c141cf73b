<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Art from './Art.svelte';
  import { cardName, cardText, typeLine } from './card-text';
  import { paletteOf } from './palette';

  /** A card in full. The picture gives way to the text where height is short. */
  let { card, stats }: { card: Card; stats?: { atk: number; def: number } | null } = $props();
  const STATS = ['atk', 'def'] as const;
</script>

<article style={paletteOf(card)}>
  <span class="badge" aria-hidden="true">
    {#if card.type === 'monster'}{card.level}{:else}<Icon name={card.type} size={18} />{/if}
  </span>
  <div class="picture"><Art {card} /></div>
  <div class="words">
    <h2>{cardName(card)}</h2>
    <p class="label">{typeLine(card)}{card.limited ? ` · ${m.duel_limited()}` : ''}</p>
    {#if card.type === 'monster' && card.flavour}<p class="muted"><i>{card.flavour[getLocale()]}</i></p>{/if}
    {#if cardText(card)}<p>{cardText(card)}</p>{/if}
    {#if card.type === 'monster'}
      <p class="stats">
        {#each STATS as stat (stat)}
          {const value = $derived(stats?.[stat] ?? card[stat])}
          <span class={['row', stat]}>
            <Icon name={stat === 'atk' ? 'sword' : 'shield'} size={18} />
            <b class="num">{value}</b>
            <small>
              {#if value !== card[stat]}<s>{card[stat]}</s><br />{/if}{stat.toUpperCase()}
            </small>
          </span>
        {/each}
      </p>
    {/if}
  </div>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 280px);
    min-height: 0;
    max-height: 100%;
    border: 4px solid var(--tint);
    border-radius: 22px;
    background: #0b0b18;
    box-shadow: 0 0 50px color-mix(in srgb, var(--tint) 22%, #0000);
    text-align: center;
  }
  .badge {
    position: absolute;
    z-index: 1;
    top: -10px;
    left: -8px;
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--tint);
    box-shadow: 0 0 0 2px #0c0c1c;
    color: var(--on-light);
    font-size: 22px;
    font-weight: 800;
  }
  .picture {
    display: flex;
    flex: 0 9999 250px;
    min-height: 48px;
    overflow: hidden;
    border-radius: 18px 18px 0 0;
  }
  .words {
    display: grid;
    overflow-y: auto;
    overflow-wrap: anywhere;
    gap: 6px;
    padding: 10px var(--s3);
  }
  h2 {
    font-size: 1.375rem;
  }
  .label {
    margin-top: -3px;
    color: var(--tint);
  }
  .stats {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    margin-top: 2px;
    padding-top: var(--s2);
    border-top: 1px solid var(--line);
  }
  .row {
    gap: 5px;
  }
  .num {
    font-size: 1.5rem;
  }
  small {
    color: inherit;
    font-size: var(--t-tag);
    line-height: 1.05;
  }
</style>
