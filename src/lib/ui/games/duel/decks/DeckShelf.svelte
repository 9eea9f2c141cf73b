<script lang="ts">
  import '../duel.css';
  import { goto } from '$app/navigation';
  import type { Card } from '$lib/games/duel/card';
  import { cardsOf, type DeckList } from '$lib/games/duel/decks/deck';
  import { byRank } from '$lib/games/duel/decks/deck-list';
  import { PRESETS } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import { useHouseRules } from '$lib/ui/house/chosen';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import Art from '../card/Art.svelte';
  import { PRESET_WORDS, chooseForDuel, duelChoices } from '../choices';
  import { playAsChosen } from '../start';
  import { describeSize } from './deck-words';
  import { newDeckId } from './new-deck';
  import { deckAddress, deckName, fits, isLegal, library, rulesNameOf, type Deck } from './library.svelte';
  import { unplayableChoice } from './unplayable';

  const { preset } = $derived(duelChoices());
  /** The player's decks for other presets come last, so that none seems to be lost. */
  const decks = $derived([
    ...library.all.filter((deck) => deck.preset === preset),
    ...library.all.filter((deck) => deck.preset !== preset && deck.plan === undefined),
  ]);
  const unplayable = $derived(unplayableChoice(preset));
  const chosen = $derived(unplayable ? null : library.chosen(preset));
  void library.load();

  function choose(deck: Deck): void {
    chooseForDuel({ preset: deck.preset });
    library.choose(deck, PRESETS[deck.preset]);
  }

  /** The greatest monster of the deck's commonest kind. Its greatest of all would be the same in most decks. */
  function emblemOf(list: DeckList): Card | undefined {
    const cards = cardsOf(list);
    const kinOf = (card: Card): number =>
      card.type === 'monster'
        ? cards.filter((other) => other.type === 'monster' && other.kind === card.kind).length
        : 0;
    return [...cards].sort((one, other) => kinOf(other) - kinOf(one) || byRank(one, other)).at(0);
  }
</script>

<div class="duel-screen">
  <Page title={m.decks()}>
    <Choice
      hideLabel
      label={m.rules()}
      options={PRESET_WORDS.map(({ value, label }) => ({ value, label: label() }))}
      value={preset}
      onchange={(value) => chooseForDuel({ preset: value })}
    />
    <p class="muted">
      {{ basic: m.deck_rules_basic, classic: m.deck_rules_classic, speed: m.deck_rules_speed }[preset]()}
    </p>
    {#if library.unreadable > 0}<p class="bad" role="status">{m.deck_unreadable({ count: library.unreadable })}</p>{/if}
    {#if unplayable}
      <div class="panel col" role="alert">
        <p><span class="bad">{unplayable.why}</span> {m.deck_mend_or_choose()}</p>
        <a class="btn sm" href={deckAddress(unplayable.deck.id)}>{m.deck_mend()}</a>
      </div>
    {/if}
    <fieldset class="shelf col">
      <legend class="label">{m.deck_play_with()}</legend>
      {#each decks as deck (deck.id)}
        {const emblem = $derived(emblemOf(deck.cards))}
        <div class={['panel row', { chosen: deck.id === chosen?.id }]}>
          <label class="radio row grow">
            <input
              type="radio"
              name="deck"
              checked={deck.id === chosen?.id}
              disabled={!fits(deck, PRESETS[deck.preset])}
              onchange={() => choose(deck)}
            />
            {#if emblem}<Art card={emblem} size={48} />{/if}
            <span class="grow">
              <b>{deckName(deck)}</b>
              {#if deck.house || deck.preset !== preset}<span class="tag plain">{rulesNameOf(deck)}</span>{/if}
              {#if !isLegal(deck)}<span class="tag red">{m.deck_illegal()}</span>{/if}
              <small>{deck.plan ?? describeSize(deck.cards)}</small>
            </span>
          </label>
          <IconButton fill icon="next" label={m.deck_open({ name: deckName(deck) })} href={deckAddress(deck.id)} />
        </div>
      {/each}
    </fieldset>
    {#snippet footer()}
      <button class="btn" onclick={() => goto(deckAddress(newDeckId()))}>
        <Icon name="plus" size={18} />{m.deck_new()}
      </button>
      <button class="btn go grow" disabled={!chosen} onclick={() => (useHouseRules('duel', false), playAsChosen())}>
        {m.play_duel()}
      </button>
    {/snippet}
  </Page>
</div>

<style>
  .panel {
    padding: 10px;
  }
</style>
