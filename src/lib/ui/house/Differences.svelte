<script lang="ts">
  import { checkRules, type AnyOptions } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import type { RuleBook } from './book';
  import DifferenceList from './DifferenceList.svelte';
  import { compare } from './words';

  interface Props {
    book: RuleBook;
    /** Unchecked. */
    options: unknown;
    /** A game that has been played stands, even if its options contradict each other. */
    isPlayed?: boolean;
  }
  /** How options differ from the nearest preset, or why they cannot be played. */
  let { book, options, isPlayed = false }: Props = $props();
  const checked = $derived(isPlayed ? book.parseOptions(options) : checkRules(book, options));
</script>

{#if checked.ok}
  {const { preset, differences } = $derived(compare(book, checked.value as AnyOptions))}
  {#if differences.length > 0}
    <div data-testid="differences">
      <p class="label">{m.house_differences({ preset })}</p>
      <DifferenceList {differences} />
    </div>
  {/if}
{:else}
  <p role="alert"><b class="bad">{m.house_refused()}</b> {describe(checked.problem)}</p>
{/if}
