<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { getLocale } from '$lib/paraglide/runtime';
  import { readNumber } from './words';

  interface Props {
    label: string;
    range: readonly [number, number];
    value: number;
    onchange: (value: number) => void;
  }
  let { label, range, value, onchange }: Props = $props();
  const id = $props.id();
  let text = $state(untrack(() => String(value)));
  const isValid = $derived(readNumber(text, range) !== null);
  const [least, most] = $derived(range.map((limit) => limit.toLocaleString(getLocale())));

  // A value set from outside replaces the text. One that was typed leaves it as typed.
  $effect(() => {
    if (value !== untrack(() => readNumber(text, range))) text = String(value);
  });

  function type(typed: string): void {
    text = typed;
    const number = readNumber(typed, range);
    if (number !== null) onchange(number);
  }
</script>

<input
  class="field"
  inputmode="numeric"
  autocomplete="off"
  maxlength="12"
  aria-label={label}
  aria-invalid={!isValid}
  aria-describedby={id}
  bind:value={() => text, type}
/>
{#if !isValid}<p class="bad" role="alert" {id}>{m.house_number_range({ least, most })}</p>{/if}

<style>
  input {
    width: 7rem;
    min-height: var(--tap);
    font-weight: 700;
    text-align: end;
  }
  p {
    flex-basis: 100%;
  }
</style>
