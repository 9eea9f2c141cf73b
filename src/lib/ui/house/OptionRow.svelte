<script lang="ts">
  import { isSameValue, type AnyOptions } from '$lib/games/house-rules';
  import { m } from '$lib/paraglide/messages';
  import Choice from '../kit/Choice.svelte';
  import Select from '../kit/Select.svelte';
  import SuitText from '../kit/SuitText.svelte';
  import Switch from '../kit/Switch.svelte';
  import type { Control } from './book';
  import NumberField from './NumberField.svelte';
  import KoreanName from './KoreanName.svelte';
  import { valueName } from './words';

  const MOST_SIDE_BY_SIDE = 7;

  interface Props {
    control: Control;
    value: unknown;
    /** All of the draft's. */
    among: AnyOptions;
    isMoot: boolean;
    /** The value in the preset that was started from. */
    usual: unknown;
    onchange: (value: unknown) => void;
  }
  let { control, value, among, isMoot, usual, onchange }: Props = $props();
  const name = $props.id();
  const label = $derived(control.label());
  const options = $derived(
    control.answers
      ?.filter((answer) => control.offers?.(among, answer.value) ?? true)
      .map((answer) => ({ value: answer.value, label: answer.label() })),
  );

  /** In the order of the answers, as the rules keep a list. */
  function toggle(ticked: unknown[], one: unknown): void {
    onchange(options?.map((option) => option.value).filter((each) => ticked.includes(each) !== (each === one)));
  }
</script>

{#snippet heading()}
  <b>{label}</b>
  <KoreanName term={control.term} />
  {#if control.note}<small>{control.note()}</small>{/if}
{/snippet}

{#if control.range}
  <div class="row line">
    <p class="grow">{@render heading()}</p>
    <NumberField {label} range={control.range} value={Number(value)} {onchange} />
  </div>
{:else if !options}
  <Switch {label} note={control.note?.()} checked={value === true} {onchange}>
    <KoreanName term={control.term} />
  </Switch>
{:else if options.length > MOST_SIDE_BY_SIDE}
  <div class="row line">
    <p class="grow">{@render heading()}</p>
    <span class="pick"><Select {label} {options} {value} {onchange} /></span>
  </div>
{:else if typeof value === 'number'}
  <div class="col numbers">
    <p>{@render heading()}</p>
    <Choice hideLabel {label} {options} {value} {onchange} />
  </div>
{:else}
  <fieldset>
    <legend>{@render heading()}</legend>
    {#each options as option (option.value)}
      <label class="radio row">
        {#if Array.isArray(value)}
          <input type="checkbox" checked={value.includes(option.value)} onchange={() => toggle(value, option.value)} />
        {:else}
          <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
        {/if}
        <span><SuitText text={option.label} /></span>
      </label>
    {/each}
  </fieldset>
{/if}
{#if isMoot}<small class="moot">{m.house_moot()}</small>{/if}
{#if !isSameValue(value, usual)}<small class="gold">{m.house_changed({ value: valueName(control, usual) })}</small>{/if}

<style>
  b {
    font-size: 0.9375rem;
    font-weight: 600;
  }
  .moot {
    font-style: italic;
  }
  .numbers :global(.options) {
    gap: 6px;
  }
  .line {
    flex-wrap: wrap;
  }
  .line p {
    flex-basis: 7rem;
  }
  .pick {
    width: 7rem;
  }
  .numbers {
    padding-block: var(--s1) 6px;
  }
  legend {
    padding: var(--s1) 0 0;
  }
</style>
