<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import Page from '../kit/Page.svelte';
  import { gameUi } from '../games/registry';
  import { commonPresets, hasSchools, type RuleBook } from './book';
  import { rulesInUse } from './chosen';
  import Differences from './Differences.svelte';
  import OpenLinkSheet from './OpenLinkSheet.svelte';
  import RulesEditor from './RulesEditor.svelte';
  import { saved, type HouseRules } from './saved.svelte';
  import SchoolsSheet from './SchoolsSheet.svelte';
  import SetSheet from './SetSheet.svelte';
  import { summarise } from './words';
  import { OnDemand } from '../kit/on-demand.svelte';

  let { book, books }: { book: RuleBook; books: RuleBook[] } = $props();
  let opened: HouseRules | null = $state.raw(null);
  let startingFrom: string | null = $state(null);
  let showsSchools = $state(false);
  let pasting = $state(false);
  let failed = $state(false);

  const sets = $derived(saved.of(book));
  const chosen = $derived(saved.withId(rulesInUse(book.id)?.id));
  const { name, play, load } = $derived(gameUi(book.id));
  const entries = $derived(load.entries && new OnDemand(load.entries));
</script>

{#snippet playButton()}
  <button class="btn go grow" onclick={() => play.start().catch(() => (failed = true))}>{play.label()}</button>
{/snippet}

<Page title={m.house_rules()} subtitle={name()} footer={chosen && playButton}>
  {#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
  {#if saved.unreadable > 0}<p class="bad" role="status">{m.house_unreadable({ count: saved.unreadable })}</p>{/if}
  {#if sets.length === 0}
    <p class="muted">{m.house_intro()}</p>
  {:else}
    <fieldset class="shelf col">
      <legend class="label">{m.house_play_by()}</legend>
      {#each sets as set (set.id)}
        <div class={['panel col', { chosen: set === chosen }]} data-testid="house-rules">
          <div class="row">
            <label class="radio row grow">
              <input type="radio" name="rules" checked={set === chosen} onchange={() => saved.choose(set)} />
              <span class="grow"><b><bdi>{set.name}</bdi></b><small>{summarise(book, set.options)}</small></span>
            </label>
            <IconButton fill icon="sliders" label={m.house_manage({ name: set.name })} onclick={() => (opened = set)} />
          </div>
          {#if set === chosen}
            <Differences {book} options={set.options} />
            {#if entries}
              <Loaded part={entries}>
                {#snippet children({ EntryPicker })}<EntryPicker options={set.options} />{/snippet}
              </Loaded>
            {/if}
          {/if}
        </div>
      {/each}
    </fieldset>
  {/if}
  <h2 class="label">{m.house_new()}</h2>
  <div class="panel list ways">
    {#each commonPresets(book) as [preset, { label, note }] (preset)}
      <button class="item" onclick={() => (startingFrom = preset)}>
        <Icon name="plus" /><span>{m.house_from_preset({ preset: label() })}<small>{note()}</small></span>
      </button>
    {/each}
    {#if hasSchools(book)}
      <button class="item" onclick={() => (showsSchools = true)}><Icon name="plus" />{m.house_from_school()}</button>
    {/if}
    <button class="item" onclick={() => (pasting = true)}><Icon name="down" />{m.house_paste()}</button>
  </div>
</Page>

{#if startingFrom}
  <RulesEditor
    rules={{ book, name: '', options: book.presets[startingFrom] }}
    onsave={(set) => saved.choose(set)}
    onclose={() => (startingFrom = null)}
  />
{:else if showsSchools}
  <SchoolsSheet
    {book}
    action={m.house_start_here()}
    onchoose={(preset) => (startingFrom = preset)}
    onclose={() => (showsSchools = false)}
  />
{:else if opened}
  <SetSheet rules={{ ...(saved.withId(opened.id) ?? opened), book }} onclose={() => (opened = null)} />
{:else if pasting}
  <OpenLinkSheet {books} onclose={() => (pasting = false)} />
{/if}

<style>
  h2 {
    padding: var(--s2) 2px 0;
  }
  .ways {
    padding-block: var(--s1);
  }
</style>
