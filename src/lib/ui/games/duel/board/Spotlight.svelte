<script lang="ts">
  import { isFusion } from '$lib/games/duel/card';
  import type { DuelEvent } from '$lib/games/duel/events';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '$lib/ui/app/formats';
  import Art from '../card/Art.svelte';
  import CardBack from '../card/CardBack.svelte';
  import CardFace from '../card/CardFace.svelte';
  import { cardName } from '../card/card-text';
  import type { Controls } from './controls.svelte';
  import type { Feature } from './scenes';

  interface Props {
    controls: Controls;
    feature: Exclude<Feature, 'link'>;
    event: DuelEvent;
    /** The duel so far. A fusion's materials were given in earlier moves. */
    log: DuelEvent[];
  }
  /** A card's great moment, which begins after --start and lasts for --length. */
  let { controls, feature, event, log }: Props = $props();
  const { view, live, played } = $derived(controls);

  const TITLES = {
    tribute: m.duel_tribute_summon,
    special: m.duel_special_summon,
    fusion: m.duel_fusion_summon,
    trap: m.duel_trap_sprung,
    blow: m.duel_last_blow,
  };

  const card = $derived.by(() => {
    const causes = played.slice(0, played.indexOf(event)).filter(({ type }) => type === 'strike' || type === 'resolve');
    const cause = feature === 'blow' ? causes.at(-1) : event;
    // An attacker that breaks on its target is struck down by that target.
    const id = cause?.type === 'strike' && cause.seat === event.seat ? cause.other : cause?.card;
    return id === undefined ? null : cardIn(view, id);
  });
  const given = $derived.by(() => {
    if (feature === 'tribute') return played.filter(({ type }) => type === 'tribute');
    if (feature !== 'fusion' || !card || !isFusion(card)) return [];
    return log.filter(({ type }) => type === 'material').slice(-card.materials.length);
  });
  const name = $derived(live.nameOf(event.seat));
</script>

<div class={['spotlight row', feature]} data-feature={feature}>
  {#if given.length > 0}
    <span class="given col">
      {#each given as { card: id }, index (index)}
        {#if id}<span data-given={id}><Art card={cardIn(view, id)} size={26} /></span>{/if}{/each}
    </span>
  {/if}
  <span class="card">
    {#if card}<CardFace {card} />{:else}<CardBack guard />{/if}
  </span>
  <span class="words">
    <b class="num">{TITLES[feature]()}</b>
    {#if card}<b>{cardName(card)}</b>{/if}
    <small class="clip">{name}{feature === 'blow' ? ` ${signed(-(event.amount ?? 0))}` : ''}</small>
  </span>
</div>

<style>
  .spotlight {
    --w: 58px;
    --light: var(--gold-hi);
    justify-content: center;
    gap: 10px;
    height: 98px;
    padding-inline: var(--s2);
    border-radius: var(--r-panel);
    background: radial-gradient(70% 130% at 30% 50%, color-mix(in srgb, var(--light) 30%, #0b0b18), #0b0b18);
    box-shadow:
      inset 0 0 0 1.5px var(--light),
      0 0 28px color-mix(in srgb, var(--light) 45%, #0000);
  }
  .special {
    --light: #8ff0d2;
  }
  .fusion {
    --light: #e2b0ff;
  }
  .trap {
    --light: #ff92b6;
  }
  .blow {
    --light: #ff9a7a;
    box-shadow:
      inset 0 0 0 1.5px var(--light),
      0 0 90px 40px #ff3b1f70;
  }
  .given {
    gap: 2px;
  }
  .card {
    position: relative;
    flex: none;
    width: var(--w);
    height: calc(var(--w) * 1.42);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: 14px;
    line-height: 1.15;
  }
  .num {
    color: var(--light);
    font-size: 19px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .given,
    .card {
      animation: calc(var(--length) * 0.5) var(--ease) var(--start) both;
    }
    .given {
      animation-name: give;
    }
    .card {
      animation-name: land;
    }
    .fusion .card {
      animation-name: whirl;
    }
    .trap .card {
      animation-name: spring;
    }
    .blow .card {
      animation-name: lunge;
    }
  }
  @keyframes give {
    from {
      translate: -26px 0;
      scale: 1.4;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 2;
      filter: brightness(3);
    }
  }
  @keyframes whirl {
    0%,
    25% {
      scale: 0;
      rotate: -300deg;
      filter: brightness(4);
    }
    75% {
      scale: 1.25;
    }
  }
  @keyframes spring {
    from {
      transform: perspective(160px) rotateX(90deg);
      transform-origin: bottom;
    }
    to {
      transform-origin: bottom;
    }
  }
  @keyframes lunge {
    from {
      translate: -70px 0;
      scale: 1.6;
      rotate: -18deg;
    }
  }
</style>
