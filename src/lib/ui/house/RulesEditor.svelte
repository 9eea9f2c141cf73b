<script lang="ts" module>
  import type { AnyOptions } from '$lib/games/house-rules';
  import { profile } from '../app/profile.svelte';

  interface Draft {
    name: string;
    preset: string;
    options: AnyOptions;
  }

  /** Changes that were closed without saving, so that a stray tap beside the sheet loses nothing. By profile. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity
  const drafts = new Map<string, { from: Draft; to: Draft }>();
</script>

<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { changedOptions } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { MOST_RULES_NAME_LENGTH } from '$lib/room/text';
  import { withChanges } from '$lib/storage/changes';
  import { describe } from '../app/problems';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import Select from '../kit/Select.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { controlsOf, hasSchools } from './book';
  import type { NamedRules } from './link';
  import { optionsMatching } from './option-search';
  import OptionRow from './OptionRow.svelte';
  import { saved, type HouseRules } from './saved.svelte';
  import { nearestAtAnySize, presetSized, summarise, valueName } from './words';

  interface Props {
    /** What to start from. With an id, the saved set that is changed. */
    rules: NamedRules & { id?: string };
    onsave: (rules: HouseRules) => void;
    onclose: () => void;
  }
  let { rules, onsave, onclose }: Props = $props();
  const given = untrack(() => rules);
  const { id, book } = given;
  const original: Draft = $derived.by(() => {
    const { name, options } = saved.withId(id) ?? given;
    return { name, preset: nearestAtAnySize(book, options), options };
  });
  const draftKey = `${profile.id}/${id ?? JSON.stringify(given.options)}`;
  const controls = controlsOf(book);
  const MOST_SHOWN_AT_ONCE = 20;
  const LONGEST_QUERY = 100;
  const isLong = Object.keys(controls).length > MOST_SHOWN_AT_ONCE;
  const presets = Object.entries(book.presetWords).map(([value, { label }]) => ({ value, label: label() }));
  const PresetChoice = hasSchools(book) ? Select : Choice;

  let edit = $state.raw(drafts.get(draftKey));
  /** The player's changes, laid over the set as it is now: another tab may have changed it too. */
  const draft: Draft = $derived(
    edit
      ? {
          ...withChanges(edit.from, edit.to, original),
          options: withChanges(edit.from.options, edit.to.options, original.options),
        }
      : original,
  );
  let isRestored = $state(drafts.has(draftKey));
  /** The option changed last. A contradiction is shown beside it, where the player is looking. */
  let touched = $state('');
  let query = $state('');
  let unfolded = $state(book.groups.map(() => !isLong));
  let form: HTMLElement;

  const conflicts = $derived(book.conflicts(draft.options));
  const base = $derived(presetSized(book, draft.preset, draft.options));
  const changed = $derived(changedOptions(base, draft.options));
  const isSearch = $derived(query.trim() !== '');
  const found = $derived(book.groups.map((group) => optionsMatching(group, query)));

  function change(part: Partial<Draft>): void {
    edit = { from: original, to: { ...draft, ...part } };
    if (draft.name === original.name && changedOptions(original.options, draft.options).length === 0)
      drafts.delete(draftKey);
    else drafts.set(draftKey, edit);
  }

  function set(option: string, value: unknown): void {
    touched = option;
    change({ options: controls[option].set?.(draft.options, value) ?? { ...draft.options, [option]: value } });
  }

  /** Keeps the player's own changes, and a size of table that they chose. */
  function startFrom(preset: string): void {
    const keepsSize = changedOptions(book.presets[draft.preset], base).length > 0;
    const start = keepsSize ? presetSized(book, preset, draft.options) : book.presets[preset];
    change({ preset, options: { ...start, ...Object.fromEntries(changed.map((one) => [one, draft.options[one]])) } });
  }

  async function save(): Promise<void> {
    if (conflicts.length > 0) {
      query = '';
      await tick();
    }
    const fault = form.querySelector<HTMLElement>('[aria-invalid=true], .conflict');
    fault?.closest('details')?.setAttribute('open', '');
    fault?.scrollIntoView({ block: 'center' });
    if (fault) return fault.focus({ preventScroll: true });
    drafts.delete(draftKey);
    onsave(saved.save({ id, book, name: draft.name, options: draft.options }));
    onclose();
  }
</script>

<Sheet title={id ? m.house_edit() : m.house_new()} {onclose}>
  <div class="col form" bind:this={form}>
    {#if isRestored}
      <p class="row">
        <span class="grow">{m.house_restored()}</span>
        <button class="btn sm" onclick={() => (change(original), (isRestored = false))}>{m.house_discard()}</button>
      </p>
    {/if}
    <label class="col">
      <span class="label">{m.house_name()}</span>
      <input
        class="field"
        maxlength={MOST_RULES_NAME_LENGTH}
        autocomplete="off"
        placeholder={m.house_name_example()}
        bind:value={() => draft.name, (name) => change({ name })}
        onkeydown={({ key }) => key === 'Enter' && setTimeout(save)}
      />
    </label>
    <div class="col">
      {#if PresetChoice === Select}<span class="label" aria-hidden="true">{m.house_start_from()}</span>{/if}
      <div>
        <PresetChoice label={m.house_start_from()} options={presets} value={draft.preset} onchange={startFrom} />
      </div>
    </div>
    {#if isLong}
      <input
        bind:value={query}
        class="field"
        type="search"
        autocomplete="off"
        maxlength={LONGEST_QUERY}
        aria-label={m.house_search()}
        placeholder={m.house_search()}
      />
    {/if}
    <div class={['list', { searchable: isLong }]}>
      {#if found.flat().length === 0}<p class="muted" role="status">{m.house_nothing_found()}</p>{/if}
      {#each book.groups as group, index (group)}
        {const count = $derived(changed.filter((option) => option in group.controls).length)}
        <details
          hidden={found[index].length === 0}
          bind:open={() => isSearch || unfolded[index], (open) => (unfolded[index] = isSearch ? unfolded[index] : open)}
        >
          <summary class="item">
            <h3 class="grow">{group.title()}</h3>
            {#if count > 0}<span class="tag">{m.house_changes({ count })}</span>{/if}
            <Icon name="chevron" size={16} />
          </summary>
          {#each found[index] as option (option)}
            <div class="option" data-option={option}>
              <OptionRow
                control={controls[option]}
                value={draft.options[option]}
                among={draft.options}
                isMoot={book.isMoot?.(draft.options, option) ?? false}
                usual={base[option]}
                onchange={(value) => set(option, value)}
              />
              {#each conflicts as { options, problem, remedy: [other, value] } (problem.key)}
                {#if option === (options.includes(touched) ? touched : other)}
                  <div class="conflict col" tabindex="-1">
                    <p class="row" role="alert"><Icon name="warning" />{describe(problem)}</p>
                    <button class="btn sm" onclick={() => set(other, value)}>
                      {m.house_remedy({ option: controls[other].label(), value: valueName(controls[other], value) })}
                    </button>
                  </div>
                {/if}
              {/each}
            </div>
          {/each}
        </details>
      {/each}
    </div>
  </div>
  {#snippet footer()}
    <p class={['grow', conflicts.length > 0 ? 'bad' : 'muted']} role="status">
      {#if conflicts.length > 0}{m.house_contradiction()}
      {:else if changedOptions(book.presets[draft.preset], draft.options).length > 0}{summarise(
          book,
          draft.options,
          draft.preset,
        )}
      {:else}{m.house_no_changes()}{/if}
    </p>
    <button class="btn go" onclick={save}>{m.house_save()}</button>
  {/snippet}
</Sheet>

<style>
  [role='status'] {
    font-size: min(1em, 20px);
  }
  .form {
    gap: var(--s4);
  }
  summary {
    min-height: 48px;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary > :global(svg) {
    rotate: 180deg;
  }
  /* The search box keeps its place, above a phone's keyboard, however little is found. */
  .searchable {
    min-height: 60dvh;
  }
  h3 {
    color: var(--gold-hi);
    font: 700 1.0625rem / 1.3 var(--display);
  }
  .option {
    padding-block: 6px;
    border-top: 1px solid #ffffff12;
  }
  .option :global(.item) {
    min-height: var(--tap);
  }
  .conflict {
    margin-top: var(--s2);
    padding: var(--s3);
    border-radius: var(--r-control);
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  .conflict :global(svg) {
    color: var(--bad);
  }
  .go {
    min-width: 104px;
  }
</style>
