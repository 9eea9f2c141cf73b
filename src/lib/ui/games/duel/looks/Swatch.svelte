<script lang="ts">
  import Icon from '$lib/ui/kit/Icon.svelte';
  import CardBack from '../card/CardBack.svelte';
  import type { Look, LookKind } from './looks';
  import { matStyle } from './mat';

  let { kind, look }: { kind: LookKind; look: Look } = $props();
</script>

<span class="swatch" aria-hidden="true">
  {#if kind === 'mat'}<i class="mat" style={matStyle(look)}></i>
  {:else if kind === 'back'}<i class="card"><CardBack {look} /></i>
  {:else}<i class="gold"><Icon name="crown" size={28} /></i>{/if}
</span>

<style>
  .swatch {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 48px;
    margin-inline: auto;
  }
  .mat {
    width: 100%;
    height: 100%;
    border-radius: var(--r-card);
    background: var(--mat);
    box-shadow: inset 0 0 0 1px #ffffff38;
  }
  .card {
    --w: 34px;
    width: var(--w);
    height: 48px;
  }
</style>
