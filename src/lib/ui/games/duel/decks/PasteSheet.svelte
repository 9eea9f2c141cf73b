<script lang="ts">
  import { listFrom, type DeckList } from '$lib/games/duel/decks/deck';
  import { parseDeckCode } from '$lib/games/duel/decks/deck-link';
  import { MOST_ON_A_LINE } from '$lib/games/duel/decks/list/line';
  import { LINE_BREAK, readDeckList, type ListFault } from '$lib/games/duel/decks/list/read';
  import type { Preset } from '$lib/games/duel/options';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '$lib/ui/app/problems';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import { cardName } from '../card/card-text';
  import { describeFault, describeNote } from './deck-words';

  interface Props {
    /** Whether the deck has cards that the list would take the place of. */
    replaces: boolean;
    onuse: (cards: DeckList, title: string | null, preset: Preset | null) => void;
    onclose: () => void;
  }
  let { replaces, onuse, onclose }: Props = $props();
  const MOST_FAULTS_SHOWN = 20;
  let text = $state('');

  const linked = $derived(parseDeckCode(/#\/decks\/shared\/(\S+)/.exec(text)?.[1] ?? ''));
  const read = $derived(text.trim() === '' || linked.ok ? null : readDeckList(text));
  const list = $derived(read?.ok ? read.value : null);
  const size = $derived(
    linked.ok ? linked.value.cards.length : [...(list?.counts.values() ?? [])].reduce((sum, count) => sum + count, 0),
  );

  function mend({ line, count, nearest, around: [before, after] }: ListFault & { why: 'unknown' }): void {
    const lines = text.split(LINE_BREAK);
    lines[line - 1] = `${before}${count} ${cardName(cardIn({ foreign: [] }, nearest))}${after}`;
    text = lines.join('\n');
  }

  function use(): void {
    const counts = [...(list?.counts ?? [])].map(([id, count]) => [id, Math.min(count, MOST_ON_A_LINE)]);
    if (linked.ok) onuse(linked.value.cards, linked.value.name, linked.value.preset);
    else onuse(listFrom(Object.fromEntries(counts)), list?.title ?? null, list?.preset ?? null);
    onclose();
  }
</script>

<Sheet title={m.deck_paste()} {onclose}>
  <textarea
    class="field"
    rows="7"
    aria-label={m.deck_list()}
    placeholder={m.deck_paste_hint()}
    spellcheck="false"
    bind:value={text}></textarea>
  <div class="col" aria-live="polite">
    {#if read && !read.ok}<p class="bad">{describe(read.problem)}</p>{/if}
    {#each list?.faults.slice(0, MOST_FAULTS_SHOWN) ?? [] as fault, index (index)}
      <p class="row">
        <span class="bad grow">{describeFault(fault)}</span>
        {#if fault.why === 'unknown'}<button class="btn sm" onclick={() => mend(fault)}>
            {m.deck_use_nearest()}
          </button>{/if}
      </p>
    {/each}
    {#if list && list.faults.length > MOST_FAULTS_SHOWN}
      <p class="bad">{m.deck_more_faults({ count: list.faults.length - MOST_FAULTS_SHOWN })}</p>
    {/if}
    {#each list?.notes.slice(0, MOST_FAULTS_SHOWN) ?? [] as note, index (index)}
      <small>{describeNote(note)}</small>
    {/each}
    {#if list && list.notes.length > MOST_FAULTS_SHOWN}
      <small>{m.deck_more_notes({ count: list.notes.length - MOST_FAULTS_SHOWN })}</small>
    {/if}
  </div>
  {#if replaces}<small class="mid">{m.deck_paste_replaces()}</small>{/if}
  <button class="btn go" disabled={size === 0} onclick={use}>{m.deck_use_cards({ count: size })}</button>
</Sheet>

<style>
  textarea {
    padding-block: 10px;
    resize: none;
  }
</style>
