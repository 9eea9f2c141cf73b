<script lang="ts">
  import { untrack } from 'svelte';
  import { signed } from '$lib/ui/app/formats';

  interface Props {
    life: number;
    full: number;
    /** What the attack being aimed would take. */
    atStake: number;
    near: boolean;
    name: string;
    /** Milliseconds until the blow that changed it is played out. */
    delay: number;
  }
  let { life, full, atStake, near, name, delay }: Props = $props();
  const COUNT_MS = 600;
  let shown = $state(untrack(() => life));
  let change = $state.raw({ by: 0, delay: 0 });
  let last = untrack(() => life);

  $effect(() => {
    const [from, to, began] = [untrack(() => shown), life, performance.now() + delay];
    if (to !== last) change = { by: to - last, delay };
    last = to;
    const length = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : COUNT_MS;
    let frame = requestAnimationFrame(function count() {
      const left = Math.min(1, Math.max(0, 1 - (performance.now() - began) / length));
      shown = Math.round(to + (from - to) * left ** 2);
      if (shown !== to) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  });
  const share = (amount: number): string => `${(100 * amount) / Math.max(full, shown)}%`;
</script>

<div class="life grow">
  <div class="row">
    <b class={['num', { long: shown > 9999 }]} data-testid="life">{shown}</b><small class="clip">{name}</small>
  </div>
  <div class="bar">
    <i style:width={share(Math.max(0, shown - atStake))} style:background={near ? 'var(--good)' : 'var(--bad)'}></i>
    <i style:width={share(Math.min(shown, atStake))}></i>
  </div>
  {#key change}
    {#if change.by}
      <b
        class={['change num own-motion', change.by > 0 ? 'good' : 'bad', { near }]}
        style:animation-delay="{change.delay}ms"
        aria-hidden="true"
      >
        {signed(change.by)}
      </b>
    {/if}
  {/key}
</div>

<style>
  .life {
    position: relative;
    max-width: 220px;
    margin-right: auto;
  }
  .row {
    gap: 6px;
    align-items: baseline;
  }
  .num {
    font-size: var(--life-size);
    font-variant-numeric: tabular-nums;
  }
  .long {
    font-size: calc(var(--life-size) * 0.68);
  }
  .bar {
    display: flex;
    height: 6px;
    margin-top: 2px;
    overflow: hidden;
    border-radius: 3px;
    background: #ffffff24;
  }
  i {
    background: #fff;
  }
  .change {
    --drift: 16px;
    position: absolute;
    z-index: 12;
    top: 100%;
    left: 0;
    font-size: 1.75rem;
    opacity: 0;
    text-shadow:
      0 0 6px #000,
      0 2px 2px #000;
    pointer-events: none;
    animation: drift 1300ms var(--ease);
  }
  .change.near {
    --drift: -16px;
    top: -100%;
  }
  @keyframes drift {
    15%,
    75% {
      opacity: 1;
    }
    to {
      translate: 0 var(--drift);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .change,
    .change.near {
      --drift: 0px;
    }
  }
</style>
