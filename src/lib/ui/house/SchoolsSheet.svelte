<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import type { RuleBook } from './book';
  import DifferenceList from './DifferenceList.svelte';
  import { differencesFrom } from './words';

  interface Props {
    book: RuleBook;
    /** The one that is open at first. */
    current?: string;
    /** What choosing one does. */
    action: string;
    onchoose: (preset: string) => void;
    onclose: () => void;
  }
  let { book, current, action, onchoose, onclose }: Props = $props();
  let opened = $derived(current);
  const schools = $derived(Object.entries(book.presetWords).filter(([, { source }]) => source));
  const standard = $derived(book.standard ?? Object.keys(book.presets)[0]);
</script>

<Sheet title={m.house_schools()} {onclose}>
  <p class="muted">{m.house_schools_text()}</p>
  <div class="list">
    {#each schools as [preset, { label, note, source }] (preset)}
      {const options = $derived(book.presets[preset])}
      <details
        bind:open={() => preset === opened, (open) => (opened = open ? preset : opened === preset ? undefined : opened)}
        data-preset={preset}
        ontoggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: 'nearest' })}
      >
        <summary class="item">
          <span class="grow">{label()}</span>
          {#if book.sizing}<span class="tag plain">{m.players({ count: book.seats(options) })}</span>{/if}
          <Icon name="chevron" size={16} />
        </summary>
        <div class="col">
          <p><SuitText text={note()} /></p>
          <small>{m.house_nearest_fit()} {source?.()}</small>
          <details>
            <summary class="item all">
              <span class="grow">{m.house_all_differences({ preset: book.presetWords[standard].label() })}</span>
              <Icon name="chevron" size={16} />
            </summary>
            <DifferenceList differences={differencesFrom(book, book.presets[standard], options)} />
          </details>
          <button class="btn go" onclick={() => (onchoose(preset), onclose())}>{action}</button>
        </div>
      </details>
    {/each}
  </div>
</Sheet>

<style>
  summary {
    min-height: 48px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary {
    color: var(--gold-hi);
  }
  [open] > summary > :global(svg) {
    rotate: 180deg;
  }
  .all {
    min-height: var(--tap);
    font-size: var(--t-body);
  }
  .col {
    padding-bottom: var(--s4);
  }
  p {
    font-weight: 400;
    line-height: 1.45;
  }
</style>
