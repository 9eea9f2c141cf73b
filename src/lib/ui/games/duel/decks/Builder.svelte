<script lang="ts">
  import '../duel.css';
  import { untrack } from 'svelte';
  import { countCopies, type DeckList } from '$lib/games/duel/decks/deck';
  import type { Preset } from '$lib/games/duel/options';
  import { poolCard } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { playWith } from '../start';
  import CardGrid from './CardGrid.svelte';
  import DetailsSheet from './DetailsSheet.svelte';
  import FilterBar from './FilterBar.svelte';
  import { filterCards, type Filters } from './filters';
  import { deckName, isLegal, library, optionsOf, rulesNameOf, type BuiltDeck, type Deck } from './library.svelte';
  import PasteSheet from './PasteSheet.svelte';
  import ShareSheet from './ShareSheet.svelte';
  import Summary from './Summary.svelte';

  /** `own` is the deck again if the player may change it. A starter or a shared deck can only be copied. */
  let { deck, own }: { deck: BuiltDeck; own?: Deck } = $props();
  const TABS = { deck: m.deck_in_deck, monster: m.deck_tab_monsters, spell: m.deck_tab_spells, trap: m.deck_tab_traps };
  const UNFILTERED = { query: '', kind: null, tier: null };

  let filters: Filters = $state({ tab: untrack(() => (deck.cards.length > 0 ? 'deck' : 'monster')), ...UNFILTERED });
  let searching = $state(false);
  let sheet: 'paste' | 'share' | 'details' | null = $state(null);
  /** A card whose last copy was just taken out stays in sight until the tab changes, so that it can be put back. */
  let removed: string[] = $state.raw([]);

  const options = $derived(optionsOf(deck));
  const counts = $derived(countCopies(deck.cards));
  const cards = $derived(filterCards(options, new Set([...deck.cards, ...removed]), filters));
  const tabs = $derived((Object.keys(TABS) as Filters['tab'][]).slice(0, options.spellZones > 0 ? 4 : 2));
  const unknown = $derived(deck.cards.filter((id) => !poolCard(id)));

  function setCards(list: DeckList): void {
    if (own) void library.save({ ...own, cards: list });
  }

  function usePasted(list: DeckList, title: string | null, preset: Preset | null): void {
    if (!own) return;
    const rules = preset && preset !== own.preset ? { preset, house: undefined } : {};
    void library.save({ ...own, ...rules, cards: list, name: own.name || (title ?? '') });
    show('deck');
  }

  function setCount(id: string, count: number): void {
    if (count === 0) removed = [...removed, id];
    setCards([...deck.cards.filter((other) => other !== id), ...Array<string>(count).fill(id)]);
  }

  function show(tab: Filters['tab']): void {
    filters = { ...filters, ...(tab === 'spell' || tab === 'trap' ? UNFILTERED : { query: '' }), tab };
    removed = [];
  }

  function toggleSearch(): void {
    searching = !searching;
    filters = { ...filters, ...UNFILTERED };
  }

  function testDuel(): Promise<void> {
    if (own) library.choose(own);
    return playWith(options, deck.cards, 1);
  }
</script>

<div class="duel-screen">
  <Page
    title={deckName(deck)}
    subtitle={(own ? m.deck_saved : m.deck_for)({ preset: rulesNameOf(deck) })}
    back="#/decks"
  >
    {#snippet corner()}
      <div class="corner">
        {#if own}<IconButton icon="sliders" label={m.deck_details()} onclick={() => (sheet = 'details')} />{/if}
        <IconButton icon="share" label={m.deck_share()} onclick={() => (sheet = 'share')} />
      </div>
    {/snippet}
    <div class="top col">
      <Summary {deck} />
      {#if own}
        <div class="tabs row">
          {#each tabs as tab (tab)}
            <button class="opt" aria-pressed={filters.tab === tab && !filters.query.trim()} onclick={() => show(tab)}>
              {TABS[tab]()}
            </button>
          {/each}
        </div>
      {/if}
    </div>
    {#if own && unknown.length > 0}
      <button class="btn sm" onclick={() => setCards(deck.cards.filter((id) => poolCard(id)))}>
        {m.deck_drop_unknown()}
      </button>
    {/if}
    {#if searching}<FilterBar bind:filters />{/if}
    <CardGrid {cards} {counts} oncount={own && setCount} />
    {#if cards.length === 0}<p class="muted mid">{m.deck_no_cards()}</p>{/if}
    {#snippet footer()}
      {#if own}
        <button class="btn search" aria-label={m.deck_filters()} aria-expanded={searching} onclick={toggleSearch}>
          <Icon name={searching ? 'close' : 'search'} />
        </button>
        <button class="btn" onclick={() => (sheet = 'paste')}>{m.deck_paste()}</button>
      {:else}
        <button class="btn grow" onclick={() => library.adopt(deck, true)}>{m.deck_save_copy()}</button>
      {/if}
      <button class="btn go grow" disabled={!isLegal(deck)} onclick={testDuel}>{m.deck_test()}</button>
    {/snippet}
  </Page>
  {#if sheet === 'share'}<ShareSheet {deck} onclose={() => (sheet = null)} />
  {:else if sheet === 'details' && own}<DetailsSheet deck={own} onclose={() => (sheet = null)} />
  {:else if sheet === 'paste'}
    <PasteSheet replaces={deck.cards.length > 0} onuse={usePasted} onclose={() => (sheet = null)} />
  {/if}
</div>

<style>
  .duel-screen {
    --page-width: 960px;
  }
  .corner {
    display: flex;
  }
  @media (min-height: 540px) {
    .top {
      position: sticky;
      z-index: 2;
      top: -4px;
      margin: -4px -6px -6px;
      padding: 2px 6px 6px;
      background: var(--ink-0);
    }
  }
  .tabs {
    flex-wrap: wrap;
    gap: 6px;
  }
  .tabs .opt {
    flex: auto;
    box-shadow: none;
    font-size: 0.8125rem;
  }
  .search {
    width: 50px;
    padding: 0;
  }
  .btn:not(.search) {
    padding-inline: var(--s3);
  }
</style>
