<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** A `wide` one has a line to itself. */
    options: readonly { value: Value; label: string; note?: string; wide?: boolean }[];
    value: Value;
    onchange: (value: Value) => void;
    /** For where the choices explain themselves. A screen reader still hears the label. */
    hideLabel?: boolean;
    /** Stands over each label. */
    picture?: Snippet<[Value]>;
  }
  let { label, options, value, onchange, hideLabel = false, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? 'unseen' : 'label'}>{label}</legend>
  <div class="options">
    {#each options as option (option.value)}
      <label class={['opt', { wide: option.wide }]}>
        <input type="radio" {name} checked={option.value === value} onchange={() => onchange(option.value)} />
        <span>
          {@render picture?.(option.value)}{option.label}{#if option.note}<small>{option.note}</small>{/if}
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .label {
    margin-bottom: var(--s2);
    padding: 0 2px;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  .opt {
    min-width: min-content;
    padding: 5px var(--s1);
  }
  .wide {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
  small {
    font-size: var(--t-tag);
    font-weight: 500;
  }
</style>
