<script lang="ts">
  import type { Card } from '$lib/games/duel/card';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Art from './Art.svelte';
  import { cardLines, cardName, typeLine } from './card-text';
  import Corner from './Corner.svelte';
  import Glyph from './Glyph.svelte';
  import { KEYWORD_NAMES, type Stats } from './keywords';
  import { paletteOf } from './palette';

  /** A card in full. The picture gives way to the text where height is short. */
  let { card, stats }: { card: Card; stats?: Stats | null } = $props();
  const STATS = ['atk', 'def'] as const;
  const lines = $derived(cardLines(card));
</script>

<article style={paletteOf(card)}>
  <Corner {card} />
  <div class="picture"><Art {card} /></div>
  <div class="words">
    <h2>{cardName(card)}</h2>
    <p class="label">{typeLine(card)}{card.limited ? ` · ${m.duel_limited()}` : ''}</p>
    {#if card.type === 'monster' && card.flavour}<p class="muted"><i>{card.flavour[getLocale()]}</i></p>{/if}
    {#if lines.length > 0}
      <div class={['lines', { many: lines.length > 1 }]}>
        {#each lines as line, index (index)}<p>{line}</p>{/each}
      </div>
    {/if}
    {#if stats?.keywords.length}
      <p class="keywords">
        {#each stats.keywords as keyword (keyword)}
          <span class="pill"><Glyph name={keyword} size={12} />{KEYWORD_NAMES[keyword]()}</span>
        {/each}
      </p>
    {/if}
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
    --corner: 22px;
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, 300px);
    min-height: 0;
    max-height: 100%;
    border: 4px solid #0000;
    border-radius: 22px;
    background:
      linear-gradient(color-mix(in srgb, var(--plate) 70%, #0b0b18) 0 0) padding-box,
      var(--frame) border-box;
    box-shadow: 0 0 50px color-mix(in srgb, var(--tint) 22%, #0000);
    text-align: center;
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
  .many {
    font-size: 0.8125rem;
    line-height: 1.25;
    text-align: start;
  }
  .many p + p {
    margin-top: 3px;
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
  .keywords {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: center;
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
  @media (max-height: 620px) {
    .picture {
      min-height: 24px;
    }
    .words {
      gap: var(--s1);
      padding: 6px 10px;
    }
    h2,
    .num {
      font-size: 1.125rem;
    }
    .stats {
      padding-top: var(--s1);
    }
  }
</style>
