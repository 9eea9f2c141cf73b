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
  import { untrack } from 'svelte';
  import { changedOptions, nearestPreset } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import { MOST_RULES_NAME_LENGTH } from '$lib/room/text';
  import { withChanges } from '$lib/storage/changes';
  import { describe } from '../app/problems';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { controlsOf } from './book';
  import type { NamedRules } from './link';
  import OptionRow from './OptionRow.svelte';
  import { saved, type HouseRules } from './saved.svelte';
  import { valueName } from './words';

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
    return { name, preset: nearestPreset(book.presets, options), options };
  });
  const draftKey = `${profile.id}/${id ?? JSON.stringify(given.options)}`;
  const controls = controlsOf(book);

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
  let form: HTMLElement;

  const conflicts = $derived(book.conflicts(draft.options));
  const changes = $derived(changedOptions(book.presets[draft.preset], draft.options).length);

  function change(part: Partial<Draft>): void {
    edit = { from: original, to: { ...draft, ...part } };
    if (draft.name === original.name && changedOptions(original.options, draft.options).length === 0)
      drafts.delete(draftKey);
    else drafts.set(draftKey, edit);
  }

  function set(option: string, value: unknown): void {
    touched = option;
    change({ options: { ...draft.options, [option]: value } });
  }

  function save(): void {
    const fault = form.querySelector<HTMLElement>('[aria-invalid=true], .conflict');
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
    <Choice
      label={m.house_start_from()}
      options={Object.entries(book.presetWords).map(([value, { label }]) => ({ value, label: label() }))}
      value={draft.preset}
      onchange={(preset) => {
        const kept = changedOptions(book.presets[draft.preset], draft.options).map((one) => [one, draft.options[one]]);
        change({ preset, options: { ...book.presets[preset], ...Object.fromEntries(kept) } });
      }}
    />
    {#each book.groups as group (group)}
      <section>
        <h3>{group.title()}</h3>
        {#each Object.keys(group.controls) as option (option)}
          <div class="option" data-option={option}>
            <OptionRow
              control={controls[option]}
              value={draft.options[option]}
              usual={book.presets[draft.preset][option]}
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
      </section>
    {/each}
  </div>
  {#snippet footer()}
    <p class={['grow', conflicts.length > 0 ? 'bad' : 'muted']} role="status">
      {#if conflicts.length > 0}{m.house_contradiction()}
      {:else if changes > 0}{m.house_summary({ preset: book.presetWords[draft.preset].label(), count: changes })}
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
  h3 {
    margin-block: var(--s1);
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
