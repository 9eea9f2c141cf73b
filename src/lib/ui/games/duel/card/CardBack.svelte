<script lang="ts">
  import { chosenLook, emblemOf, type Look } from '../looks/looks';
  import { outlineOf } from './outline';
  import { paletteOf } from './palette';

  let { guard = false, look = chosenLook('back') }: { guard?: boolean; look?: Look } = $props();
  const emblem = $derived(typeof look === 'string' ? null : emblemOf(look));
</script>

<span
  class={['back', { guard, usual: look === 'usual', table: look === 'table' }]}
  style={emblem && paletteOf(emblem)}
  aria-hidden="true"
>
  {#if look !== 'table'}
    <svg viewBox="0 0 40 40" class={{ large: emblem }}>
      <path class="frame" d="M20 2l15.6 9v18L20 38 4.4 29V11z" />
      {#if emblem}<path transform="translate(9 9) scale(.043)" d={outlineOf(emblem)} />
      {:else}<path d="M20 9l8 11-8 11-8-11z" />{/if}
    </svg>
  {/if}
</span>

<style>
  .back {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border: 2px solid var(--tint);
    border-radius: calc(var(--w) * 0.13);
    background:
      repeating-linear-gradient(60deg, #0000 0 6px, #ffffff14 6px 7px),
      repeating-linear-gradient(-60deg, #0000 0 6px, #ffffff14 6px 7px), var(--deep);
    box-shadow: var(--ring, 0 3px 8px #0009);
    color: var(--tint);
  }
  .usual {
    --tint: #8f86d8;
    --deep: #211c52;
    background:
      repeating-conic-gradient(#ffffff0d 0 10deg, #0000 0 20deg), radial-gradient(circle, #3a3190, #211c52 85%);
    color: #c9c2ff;
  }
  .table {
    --tint: var(--paper);
    background: var(--back-pattern), var(--back);
  }
  .guard {
    border-color: var(--defence);
    border-radius: 10% 10% 50% 50% / 7% 7% 25% 25%;
  }
  svg {
    width: 56%;
    fill: currentColor;
  }
  .large {
    width: 72%;
  }
  .frame {
    fill: var(--deep);
    stroke: currentColor;
    stroke-width: 1.6;
  }
</style>
