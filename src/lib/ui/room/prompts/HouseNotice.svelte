<script lang="ts">
  import { checkRules } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import type { Terms } from '$lib/room/protocol';
  import type { RuleBook } from '../../house/book';
  import Differences from '../../house/Differences.svelte';
  import { saved } from '../../house/saved.svelte';
  import Sheet from '../../kit/Sheet.svelte';

  interface Props {
    book: RuleBook;
    terms: Pick<Terms, 'options' | 'rulesName'>;
    onclose: () => void;
  }
  /** Shows a player the house rules that somebody else has set, and lets them keep a copy. */
  let { book, terms, onclose }: Props = $props();
  const checked = $derived(checkRules(book, terms.options));
  const known = $derived(saved.matching(book, checked.ok && checked.value, terms.rulesName));
  void saved.load();
</script>

<Sheet title={m.house_at_this_table()} {onclose}>
  {#if terms.rulesName}<p><b><bdi>{terms.rulesName}</bdi></b></p>{/if}
  <Differences {book} options={terms.options} />
  <small role="status">{known ? m.house_known({ name: known.name }) : ''}</small>
  {#snippet footer()}
    {#if checked.ok && !known}
      {const rules = $derived({ book, name: terms.rulesName ?? '', options: checked.value })}
      <button class="btn grow" onclick={() => saved.adopt(rules)}>{m.house_keep()}</button>
    {/if}
    <button class="btn go grow" onclick={onclose}>{m.house_got_it()}</button>
  {/snippet}
</Sheet>

<style>
  b {
    font-size: var(--t-action);
    overflow-wrap: anywhere;
  }
</style>
