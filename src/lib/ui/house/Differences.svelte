<script lang="ts">
  import { checkRules, type AnyOptions } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import type { RuleBook } from './book';
  import KoreanName from './KoreanName.svelte';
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
      <dl>
        {#each differences as { control, value, usual } (control)}
          <div class={{ long: value.length + usual.length > 14 }}>
            <dt>{control.label()} <KoreanName term={control.term} /></dt>
            <dd><b>{value}</b> <small>{m.house_usually({ value: usual })}</small></dd>
          </div>
        {/each}
      </dl>
    </div>
  {/if}
{:else}
  <p role="alert"><b class="bad">{m.house_refused()}</b> {describe(checked.problem)}</p>
{/if}

<style>
  dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s3);
    align-items: center;
    justify-content: space-between;
    padding-block: 6px;
  }
  dl > div + div {
    border-top: 1px solid #ffffff12;
  }
  dt {
    flex: 1 1 9rem;
  }
  dd {
    margin-left: auto;
    flex: none;
    text-align: end;
  }
  dl > .long {
    display: block;
  }
  .long dd {
    text-align: start;
  }
  b:not(.bad) {
    color: var(--gold-hi);
  }
</style>
