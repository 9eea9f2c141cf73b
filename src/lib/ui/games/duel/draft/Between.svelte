<script lang="ts">
  import { THEMES } from '$lib/games/duel/cards/themes';
  import { cardsOf } from '$lib/games/duel/decks/deck';
  import { makeDeckCode } from '$lib/games/duel/decks/deck-link';
  import { DRAFT_PRESET } from '$lib/games/duel/draft/offers';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import CardFace from '../card/CardFace.svelte';
  import { deckAddress } from '../decks/library.svelte';
  import { MOST_LOSSES, deckOf, type BestRun, type Run } from './run';
  import RunPanel from './RunPanel.svelte';

  /** Between runs: how the last one ended, the best, and how it all works. */
  let { run, best }: { run: Run | null; best: BestRun | null } = $props();

  const bosses = cardsOf([THEMES.swarm.boss, THEMES.burn.boss, THEMES.control.boss]);
  const addressOf = (cards: string[]): string =>
    deckAddress(`shared/${makeDeckCode({ name: m.draft_deck_name(), preset: DRAFT_PRESET, cards })}`);
</script>

{#snippet deckLink(cards: string[], title: string, note: string)}
  <a class="panel item" href={addressOf(cards)}>
    <Icon name="deck" /><span class="grow">{title}<small>{note}</small></span><Icon name="next" size={18} />
  </a>
{/snippet}

{#if run && run.outcomes.length > 0}
  <h2 class="mid">{best?.id === run.id ? m.draft_new_best() : m.draft_over()}</h2>
  <RunPanel {run} />
  {@render deckLink(deckOf(run), m.draft_last_deck(), m.draft_keep_deck())}
{:else}
  <div class="fan row">
    {#each bosses as card (card.id)}<span><CardFace {card} titled /></span>{/each}
  </div>
{/if}
{#if best && best.id !== run?.id}
  {@render deckLink(best.deck, m.draft_best({ count: best.wins }), m.draft_keep_deck())}
{/if}
<ol class="panel col">
  <li>{m.draft_how_pick()}</li>
  <li>{m.draft_how_build()}</li>
  <li>{m.draft_how_play({ most: MOST_LOSSES })}</li>
</ol>
<small>{m.draft_how_counted()}</small>
<small>{m.draft_how_friends()}</small>

<style>
  .fan {
    --w: min(96px, 28vw);
    gap: 2px;
    justify-content: center;
    padding-block: var(--s4) var(--s5);
  }
  .fan > span {
    width: var(--w);
    height: calc(var(--w) * 1.36);
  }
  .fan > :first-child {
    rotate: -7deg;
    translate: 0 8px;
  }
  .fan > :last-child {
    rotate: 7deg;
    translate: 0 8px;
  }
  .item {
    padding-block: var(--s2);
  }
  ol {
    padding-inline-start: 2.2em;
  }
  li::marker {
    color: var(--gold);
    font-weight: 800;
  }
</style>
