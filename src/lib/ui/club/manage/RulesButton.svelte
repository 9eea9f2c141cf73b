<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import type { RuleBook } from '../../house/book';
  import RulesPicker from '../../house/RulesPicker.svelte';
  import { spelledOut, summarise } from '../../house/words';
  import Icon from '../../kit/Icon.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import type { ClubRules } from './house-rules';

  interface Props {
    book: RuleBook;
    rules: ClubRules;
    onchange: (rules: ClubRules) => void;
  }
  let { book, rules, onchange }: Props = $props();
  /** What is picked so far. It is handed on when the sheet closes. */
  let picked: ClubRules | null = $state.raw(null);

  function pick(unchecked: unknown, name?: string): void {
    const options = spelledOut(book, unchecked);
    if (options) picked = { options, name };
  }

  function close(): void {
    if (picked && picked !== rules) onchange(picked);
    picked = null;
  }
</script>

<button class="panel item" onclick={() => (picked = rules)}>
  <Icon name="sliders" />
  <span class="grow"><small>{m.rules()}</small>{rules.name ?? summarise(book, rules.options)}</span>
  <Icon name="next" size={18} />
</button>

{#if picked}
  <Sheet title={m.house_rules()} onclose={close}>
    <RulesPicker {book} options={picked.options} name={picked.name} onchange={pick} />
    {#snippet footer()}<button class="btn go grow" onclick={close}>{m.club_done()}</button>{/snippet}
  </Sheet>
{/if}

<style>
  .item {
    padding-block: var(--s2);
    background: var(--ink-2);
    overflow-wrap: anywhere;
  }
</style>
