<script lang="ts">
  import { goto } from '$app/navigation';
  import { m } from '$lib/paraglide/messages';
  import Page from '../kit/Page.svelte';
  import { gameUi } from '../games/registry';
  import Differences from './Differences.svelte';
  import type { NamedRules } from './link';
  import { saved } from './saved.svelte';
  import { summarise } from './words';

  let { rules }: { rules: NamedRules } = $props();
  const { book, name, options } = $derived(rules);
  const known = $derived(saved.matching(book, options, name));

  function keep(): void {
    saved.choose(saved.adopt(rules));
    void goto(`#/house/${book.id}`, { replaceState: true });
  }
</script>

<Page title={m.house_shared()} subtitle={gameUi(book.id).name()}>
  <section class="panel col">
    <div>
      <h2><bdi>{name || m.house_rules()}</bdi></h2>
      <small>{summarise(book, options)}</small>
    </div>
    <Differences {book} {options} />
  </section>
  {#if known}<p class="muted mid">{m.house_known({ name: known.name })}</p>{/if}
  {#snippet footer()}
    <button class="btn go grow" onclick={keep}>{known ? m.house_use() : m.house_keep()}</button>
  {/snippet}
</Page>

<style>
  section {
    gap: var(--s3);
    padding: var(--s4);
  }
  h2 {
    overflow-wrap: anywhere;
  }
</style>
