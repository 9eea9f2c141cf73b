<script lang="ts">
  import { isFusion } from '$lib/games/duel/card';
  import { CARD_TYPES } from '$lib/games/duel/effects/selector';
  import { cardsOf, deckProblems, mainDeckSize } from '$lib/games/duel/decks/deck';
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '$lib/ui/app/problems';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { withCardName } from './deck-words';

  /** With `options`, it also says whether the deck is legal. */
  let { cards: list, options }: { cards: readonly string[]; options?: DuelOptions } = $props();
  const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

  const cards = $derived(cardsOf(list).filter((card) => !isFusion(card)));
  const size = $derived(mainDeckSize(list));
  const [monsters, spells, traps] = $derived(
    CARD_TYPES.map((type) => cards.filter((card) => card.type === type).length),
  );
  const curve = $derived(
    LEVELS.map((level) => cards.filter((card) => card.type === 'monster' && Math.min(card.level, 8) === level).length),
  );
  const curveWords = $derived(
    LEVELS.flatMap((level, at) => (curve[at] ? `${m.duel_level({ level })}: ${curve[at]}` : [])).join(', '),
  );
  const problems = $derived(options ? deckProblems(options, list) : []);
</script>

<section class="panel" aria-label={m.deck_summary()}>
  <div class="row between">
    <div class="grow">
      <p class="row count" aria-live="polite" aria-atomic="true">
        <b class="num">{size}</b><span class="muted">{m.deck_cards_unit()}</span>
        {#if problems.length > 0}<span class="tag red">{m.deck_illegal()}</span>
        {:else if options}<span class="tag green"><Icon name="check" size={12} />{m.deck_legal()}</span>{/if}
      </p>
      <small>
        {spells + traps > 0 ? m.deck_mix({ monsters, spells, traps }) : m.deck_monsters({ count: monsters })}
        {#if list.length > size}· {m.deck_extra_count({ count: list.length - size })}{/if}
      </small>
    </div>
    <div class="curve" role="img" aria-label="{m.deck_curve()}. {curveWords}" title={m.deck_curve()}>
      {#each LEVELS as level, at (level)}
        <span><i style:height="{2 + (30 * curve[at]) / Math.max(6, ...curve)}px"></i>{level}</span>
      {/each}
    </div>
  </div>
  <ul class="bad" aria-live="polite">
    {#each problems as problem, index (index)}<li>{describe(withCardName(problem))}</li>{/each}
  </ul>
</section>

<style>
  .panel {
    padding-block: var(--s2);
  }
  .count {
    flex-wrap: wrap;
    gap: 0 6px;
  }
  .num {
    font-size: 1.75rem;
  }
  .curve {
    display: flex;
    gap: 2px;
    align-items: flex-end;
    height: 46px;
    color: var(--muted);
    font-size: min(var(--t-tag), 14px);
    line-height: 1.2;
    text-align: center;
  }
  i {
    display: block;
    width: 10px;
    border-radius: 2px;
    background: var(--gold);
    transition: height var(--m-play) var(--ease);
  }
  ul {
    padding: 0;
    font-size: var(--t-small);
    list-style: none;
  }
  li {
    margin-top: 2px;
  }
</style>
