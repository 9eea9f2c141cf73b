<script lang="ts">
  import { checkRules } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import { hasSchools, type RuleBook } from './book';
  import Differences from './Differences.svelte';
  import type { NamedRules } from './link';
  import RulesEditor from './RulesEditor.svelte';
  import { saved } from './saved.svelte';
  import SchoolsSheet from './SchoolsSheet.svelte';
  import { presetIn, spelledOut, summarise } from './words';

  interface Props {
    book: RuleBook;
    options: unknown;
    /** What the house rules in force are called. */
    name?: string;
    /** `id` is that of the preset, or of the saved set. */
    onchange: (options: unknown, name: string | undefined, id: string) => void;
  }
  /** Chooses among the presets and the player's house rules, and edits those without leaving the page. */
  let { book, options, name, onchange }: Props = $props();
  let editing: (NamedRules & { id?: string }) | null = $state.raw(null);
  let showsSchools = $state(false);

  const preset = $derived(presetIn(book, options));
  const own = $derived(preset && !name ? undefined : saved.matching(book, spelledOut(book, options), name));
  const choices = $derived([
    ...Object.entries(book.presetWords)
      .filter(([value, { source }]) => !source || (value === preset && !own))
      .map(([value, { label, source }]) => ({ value, label: label(), wide: source !== undefined })),
    ...saved
      .of(book)
      .map((set) => ({ value: set.id, label: set.name, note: summarise(book, set.options), wide: true })),
    ...(preset || own ? [] : [{ value: '', label: name || m.house_rules(), wide: true }]),
  ]);
  void saved.load();

  function choose(value: string): void {
    const set = saved.withId(value);
    if (value) onchange(set?.options ?? book.presets[value], set?.name, value);
  }

  function edit(): void {
    const checked = checkRules(book, options);
    editing = own
      ? { ...own, book }
      : { book, name: name ?? '', options: checked.ok ? checked.value : Object.values(book.presets)[0] };
  }
</script>

<div class="col">
  <Choice label={m.rules()} options={choices} value={own?.id ?? preset ?? ''} onchange={choose} />
  {#if preset}<small><SuitText text={book.presetWords[preset].note()} /></small>{/if}
  <Differences {book} {options} />
  <div class="row">
    {#if hasSchools(book)}
      <button class="btn sm grow" onclick={() => (showsSchools = true)}>{m.house_schools()}</button>
    {/if}
    <button class="btn sm grow" onclick={edit}>
      <Icon name="sliders" size={18} />{own ? m.house_edit() : m.house_change()}
    </button>
  </div>
</div>

{#if editing}
  <RulesEditor
    rules={editing}
    onsave={(set) => onchange(set.options, set.name, set.id)}
    onclose={() => (editing = null)}
  />
{:else if showsSchools}
  <SchoolsSheet
    {book}
    current={preset}
    action={m.house_use()}
    onchoose={choose}
    onclose={() => (showsSchools = false)}
  />
{/if}
