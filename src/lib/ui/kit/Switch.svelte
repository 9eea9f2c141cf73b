<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** The label small and underneath, for a corner of the table. */
    compact?: boolean;
    /** Follows the label. */
    children?: Snippet;
  }
  let { label, note, checked, onchange, compact = false, children }: Props = $props();
  const id = $props.id();
</script>

<button
  type="button"
  class={compact ? 'compact' : 'item'}
  role="switch"
  aria-checked={checked}
  aria-label={label}
  aria-describedby={note && id}
  onclick={() => onchange(!checked)}
>
  <span class={{ grow: !compact }}>
    {label}
    {@render children?.()}{#if note}<small {id}>{note}</small>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  .compact {
    display: flex;
    flex-direction: column-reverse;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    font-size: min(var(--t-tag), 14px);
    color: var(--muted);
    white-space: nowrap;
  }
  .compact[aria-checked='true'] {
    color: var(--gold);
  }
  .track {
    flex: none;
    width: 2.2em;
    height: 1.3em;
    padding: 0.22em;
    border-radius: 0.65em;
    box-shadow: inset 0 0 0 1.5px var(--muted);
    font-size: 20px;
    transition: background var(--m-lift);
  }
  .compact .track {
    font-size: 16px;
  }
  .track::after {
    content: '';
    display: block;
    width: 0.86em;
    height: 0.86em;
    border-radius: 50%;
    background: var(--muted);
    transition: translate var(--m-lift) var(--ease);
  }
  [aria-checked='true'] .track {
    background: var(--gold);
    box-shadow: none;
  }
  [aria-checked='true'] .track::after {
    translate: 0.9em;
    background: var(--on-light);
  }
</style>
