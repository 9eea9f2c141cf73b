<script lang="ts">
  import { isPlain, type Card } from '$lib/games/duel/card';
  import { themeOf } from '$lib/games/duel/cards/themes';
  import { cardsOf, countCopies } from '$lib/games/duel/decks/deck';
  import { countThemes } from '$lib/games/duel/decks/makeup';
  import { fuses } from '$lib/games/duel/decks/needs';
  import { roundsOf } from '$lib/games/duel/draft/offers';
  import { m } from '$lib/paraglide/messages';
  import CardFace from '../card/CardFace.svelte';
  import { cardLabel, cardLines, cardName, typeLine } from '../card/card-text';
  import { paletteOf } from '../card/palette';
  import { THEME_WORDS } from '../card/theme-words';

  let { offer, picks, onpick }: { offer: Card[]; picks: readonly string[]; onpick: (id: string) => void } = $props();
  const PROMPTS = {
    boss: m.draft_pick_boss,
    small: m.draft_pick_small,
    tribute: m.draft_pick_tribute,
    support: m.draft_pick_support,
    fusion: m.draft_pick_fusion,
  };

  const rounds = $derived(roundsOf(picks));
  const held = $derived(cardsOf(picks));
  const themes = $derived(new Map(countThemes(held)));
  const copies = $derived(countCopies(picks));
  const progress = $derived(m.draft_pick_number({ number: picks.length + 1, count: rounds.length }));
</script>

<div {@attach (top) => void (picks.length > 0 && top.scrollIntoView({ block: 'nearest' }))}>
  <p class="row between" role="status">
    <b>{PROMPTS[rounds[picks.length]]()}</b><span class="muted count">{progress}</span>
  </p>
  <progress aria-label={progress} value={picks.length} max={rounds.length}></progress>
</div>
<!-- The buttons stay from one offer to the next, and the focus with them. -->
<ul class="col" data-once data-testid="offer">
  {#each offer as card, at (at)}
    {const theme = $derived(themeOf(card))}
    <li>
      <button class="panel" style={paletteOf(card)} data-card={card.id} onclick={() => onpick(card.id)}>
        {#key picks.length}
          <span class="picture"><CardFace {card} /></span>
          <span class="words">
            <b aria-hidden="true">{cardName(card)}</b>
            <small aria-hidden="true">{typeLine(card)}</small>
            <span class="unseen">{cardLabel(card)}.</span>
            {#each cardLines(card) as line, index (index)}<span>{line}</span>{/each}
            {#if card.type === 'monster' && isPlain(card)}<span class="muted">{m.deck_does_nothing()}</span>{/if}
            {#if fuses(card) && !held.some(fuses)}<span class="gold">{m.draft_opens_fusions()}</span>{/if}
            <span class="tags">
              {#if theme}
                {const name = $derived(THEME_WORDS[theme].label())}
                <span class={['tag', { plain: theme !== [...themes.keys()][0] }]}>
                  {themes.has(theme) ? m.draft_theme_held({ theme: name, count: themes.get(theme) ?? 0 }) : name}
                </span>
              {/if}
              {#if copies.has(card.id)}
                <span class="tag blue">{m.draft_copies_held({ count: copies.get(card.id) ?? 0 })}</span>
              {/if}
              {#if card.limited}<span class="tag plain">{m.duel_limited()}</span>{/if}
            </span>
          </span>
        {/key}
      </button>
    </li>
  {/each}
</ul>

<style>
  .count {
    white-space: nowrap;
  }
  progress {
    display: block;
    height: 12px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  button {
    --w: clamp(60px, 11.5vh, 92px);
    display: flex;
    gap: var(--s3);
    align-items: center;
    width: 100%;
    padding: 10px;
    background: linear-gradient(100deg, var(--deep), var(--ink-1) 70%);
    text-align: start;
    transition: translate var(--m-lift) var(--ease);
  }
  button:active {
    translate: 0 2px;
  }
  button > span {
    animation: fade-in var(--m-sheet) var(--ease);
  }
  .picture {
    flex: none;
    width: var(--w);
    height: calc(var(--w) * 1.42);
  }
  .words {
    display: grid;
    gap: 2px;
    min-width: 0;
    font-size: var(--t-small);
    line-height: 1.25;
  }
  .words b {
    font-size: 0.9375rem;
  }
  .words small {
    font-size: var(--t-tag);
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    margin-top: 2px;
  }
</style>
