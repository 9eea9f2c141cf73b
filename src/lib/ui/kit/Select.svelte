<script lang="ts" generics="Value">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }
  let { label, options, value, onchange }: Props = $props();
</script>

<span class="select">
  <select aria-label={label} bind:value={() => value, onchange}>
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
  <Icon name="chevron" size={14} />
</span>

<style>
  .select {
    position: relative;
    display: flex;
    flex: 1 1 6.5rem;
    align-items: center;
    min-width: 0;
  }
  select {
    width: 100%;
    min-height: var(--tap);
    padding: 0 24px 0 10px;
    border-radius: 12px;
    background: #0005;
    box-shadow: inset 0 0 0 1px #ffffff30;
    font-weight: 700;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  option {
    background: var(--ink-1);
  }
  .select :global(svg) {
    position: absolute;
    right: 8px;
    pointer-events: none;
  }
</style>
