<script lang="ts">
  import { cardsToFill } from '$lib/bots/duel/building/fill';
  import { pick, seededRandom } from '$lib/core/random';
  import { THEME_IDS } from '$lib/games/duel/cards/themes';
  import { without, type DeckList } from '$lib/games/duel/decks/deck';
  import type { DuelOptions } from '$lib/games/duel/options';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { nameCards } from './deck-words';
  import DeckTools from './DeckTools.svelte';

  interface Props {
    options: DuelOptions;
    cards: readonly string[];
    onchange: (cards: DeckList) => void;
  }
  /** The tools of a deck that may be changed. What `Fill up` added is told, and can be undone, until the next change. */
  let { options, cards, onchange }: Props = $props();
  let filled: { added: DeckList; result: string } | null = $state.raw(null);

  const keyOf = (list: readonly string[]): string => [...list].sort().join();
  const added = $derived.by(() => (filled?.result === keyOf(cards) ? filled.added : null));

  function fill(): void {
    const more = cardsToFill(options, cards, { theme: pick(THEME_IDS, seededRandom(Date.now())) });
    filled = { added: more, result: keyOf([...cards, ...more]) };
    if (more.length > 0) onchange([...cards, ...more]);
  }

  function undo(): void {
    onchange(without(cards, added ?? []));
    filled = null;
  }
</script>

<DeckTools {options} {cards}>
  {#if added?.length}
    <button class="btn sm grow" onclick={undo}><Icon name="undo" size={16} />{m.deck_undo_fill()}</button>
  {:else}
    <button class="btn sm grow" onclick={fill}><Icon name="bulb" size={16} />{m.deck_fill()}</button>
  {/if}
</DeckTools>
<p class={added ? 'panel' : 'unseen'} role="status" data-testid="filled">
  {#if added?.length}<b>{m.deck_filled({ count: added.length })}</b> <small>{nameCards(added)}</small>
  {:else if added}{m.deck_is_full()}{/if}
</p>
