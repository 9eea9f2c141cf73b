<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Choice from '../kit/Choice.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import { searchBook } from './search';
  import { gameUi } from '../games/registry';

  /** `depth` is the level of its headings. */
  let { game, options, depth }: { game: string; options: unknown; depth: 2 | 3 } = $props();

  const LONGEST_QUERY = 100;

  const writer = new OnDemand(() => gameUi(game).load.rulesText());
  let query = $state('');
  let part: 'rules' | 'terms' = $state('rules');
  const isSearch = $derived(query.trim() !== '');
</script>

{#snippet heading(text: string)}<svelte:element this={`h${depth}`} class="num gold">{text}</svelte:element>{/snippet}

<input
  bind:value={query}
  class="field"
  type="search"
  autocomplete="off"
  enterkeyhint="search"
  maxlength={LONGEST_QUERY}
  aria-label={m.rules_search()}
  placeholder={m.rules_search()}
/>
{#if !isSearch}
  <Choice
    hideLabel
    label={m.rules_part()}
    options={[
      { value: 'rules', label: m.rules() },
      { value: 'terms', label: m.rules_glossary() },
    ] as const}
    value={part}
    onchange={(chosen) => (part = chosen)}
  />
{/if}
<Loaded part={writer}>
  {#snippet children(write)}
    {const { chapters, terms } = $derived(searchBook(write(options), query))}
    {const count = $derived(terms.length + chapters.flatMap(({ rules }) => rules).length)}
    <p class={isSearch ? 'muted' : 'unseen'} role="status">
      {#if isSearch}{count > 0 ? m.rules_found({ count }) : m.rules_nothing_found()}{/if}
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has nothing else here to scroll by) -->
    <article class="col" tabindex="0" aria-label={m.rules_and_glossary()} data-testid="rules">
      {#if terms.length > 0 && (isSearch || part === 'terms')}
        {#if isSearch}{@render heading(m.rules_glossary())}{/if}
        <dl class="list">
          {#each terms as { name, korean, meaning } (name)}
            <div>
              <dt>
                <b>{name}</b>
                {#if korean && korean !== name}<span class="tag plain" lang="ko">{korean}</span>{/if}
              </dt>
              <dd><SuitText text={meaning} /></dd>
            </div>
          {/each}
        </dl>
      {/if}
      {#if isSearch || part === 'rules'}
        {#each chapters as { title, rules } (title)}
          {@render heading(title)}
          <ul class="col">
            {#each rules as rule (rule)}<li><SuitText text={rule} /></li>{/each}
          </ul>
        {/each}
      {/if}
    </article>
  {/snippet}
</Loaded>

<style>
  article {
    border-radius: var(--s1);
    font-size: 0.9375rem;
    font-weight: 400;
    line-height: 1.45;
  }
  .num {
    margin-top: var(--s2);
    font-size: 1.125rem;
  }
  ul {
    padding-left: 1.2em;
  }
  li::marker {
    color: var(--muted);
  }
  dl > div {
    padding-block: var(--s2);
  }
  .tag {
    margin-left: var(--s1);
    font-size: var(--t-small);
  }
</style>
