<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    /** Makes it a link. */
    href?: string;
    onclick?: () => void;
    disabled?: boolean;
    fill?: boolean;
  }
  let { icon, label, href, onclick, disabled = false, fill = false }: Props = $props();
</script>

{#if href}
  <a class={['tap', { fill }]} {href} aria-label={label} title={label}><Icon name={icon} /></a>
{:else}
  <button type="button" class={['tap', { fill }]} {onclick} {disabled} aria-label={label} title={label}>
    <Icon name={icon} />
  </button>
{/if}
