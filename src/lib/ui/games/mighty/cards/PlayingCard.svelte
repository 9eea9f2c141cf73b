<script lang="ts" module>
  export interface Tab {
    text: string;
    tone: 'gold' | 'blue' | 'red' | 'mighty' | 'killer';
  }
</script>

<script lang="ts">
  import { HEARTS, JACK, KING, RED_JOKER, TEN, isJoker, rankOf, suitOf, type Card } from '$lib/games/mighty/cards';
  import { rankLabel } from '$lib/games/mighty/notation';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Court from './Court.svelte';
  import { SUIT_LOOKS } from '$lib/ui/kit/suits';

  /** A picture only, as wide as --card. Whoever shows it gives it a name. */
  interface Props {
    card: Card;
    mighty?: boolean;
    trump?: boolean;
    lit?: boolean;
    /** Only rank and suit, for under 40 px. */
    small?: boolean;
    tab?: Tab | null;
  }
  let { card, mighty = false, trump = false, lit = false, small = false, tab = null }: Props = $props();
  const { colour, shape } = $derived(SUIT_LOOKS[suitOf(card)]);
  const rank = $derived(rankOf(card));
</script>

{#snippet pip(kind: string)}<svg class={kind} viewBox="0 0 100 100"><path d={shape} /></svg>{/snippet}

<span
  class={['card', { mighty, trump, lit, small, joker: isJoker(card), red: card === RED_JOKER }]}
  style:color="var(--{card === RED_JOKER ? 'heart' : colour})"
  aria-hidden="true"
>
  {#if !small}
    {#if rank >= JACK && rank <= KING}<Court {rank} {shape} />{:else}{@render pip('pip')}{/if}
  {/if}
  {#if !isJoker(card)}<span class={['rank', { ten: rank === TEN }]}>{rankLabel(card)}</span>{/if}
  {#if isJoker(card) && !small}<span class="word">J O K E R</span>{:else}{@render pip('index')}{/if}
  {#if card === RED_JOKER}<svg class="hue" viewBox="0 0 100 100"><path d={SUIT_LOOKS[HEARTS].shape} /></svg>{/if}
  {#if trump}<span class="star"><Icon name="star" size="100%" /></span>{/if}
  {#if tab}<span class="tab {tab.tone}">{tab.text}</span>{/if}
</span>

<style>
  .card {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1.42em;
    border-radius: 0.11em;
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0003,
      -1px 2px 6px #0007;
    font-size: var(--card);
  }
  .card > :is(span, svg) {
    position: absolute;
  }
  svg {
    fill: currentColor;
  }
  .card.mighty {
    background: linear-gradient(150deg, #fff4cd, #f4cd6c);
  }
  .joker {
    background: #efe7ff;
  }
  .joker.red {
    background: #ffe9e4;
  }
  /* Tells the red joker from the black by more than colour. */
  .hue {
    top: 0.12em;
    left: 0.36em;
    width: 0.28em;
    height: 0.28em;
  }
  .small .hue {
    top: 0.05em;
  }
  .trump {
    box-shadow:
      inset 0 0.05em var(--gold),
      0 0 0 1px #0003,
      -1px 2px 6px #0007;
  }
  .lit {
    box-shadow:
      0 0 0 3px var(--gold),
      0 6px 14px #0009;
  }
  .rank {
    top: 0.15em;
    left: 0;
    width: 1.08em;
    font: 700 0.41em / 1 var(--display);
    text-align: center;
  }
  .ten {
    left: 0.06em;
    letter-spacing: -0.07em;
  }
  .index {
    top: 0.5em;
    left: 0.085em;
    width: 0.28em;
    height: 0.28em;
  }
  .pip {
    right: 0.08em;
    bottom: 0.09em;
    width: 0.58em;
    height: 0.58em;
  }
  .word {
    top: 0.55em;
    left: 0.5em;
    width: 1em;
    font: 700 0.2em / 0.98 var(--display);
    text-align: center;
    white-space: normal;
  }
  .star {
    top: 0.16em;
    left: 0.43em;
    display: flex;
    width: 0.21em;
    height: 0.21em;
    padding: 0.025em;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 0 0 1px var(--gold-lo);
    color: var(--on-light);
  }
  .ten ~ .star {
    left: 0.5em;
  }
  .small {
    border-radius: 0.15em;
    box-shadow: 0 1px 3px #0007;
  }
  .small.lit {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .small .rank {
    top: 0.1em;
    left: 0;
    width: 100%;
    font-size: 0.62em;
  }
  .small .index {
    top: 0.76em;
    left: 0.24em;
    width: 0.52em;
    height: 0.52em;
  }
  .small.joker .index {
    top: 0.33em;
    left: 0.12em;
    width: 0.76em;
    height: 0.76em;
  }
  .tab {
    top: -1.15em;
    left: 0;
    min-width: 2.2em;
    padding: 0.25em 0.3em;
    border-radius: 0.5em;
    background: var(--gold);
    box-shadow: 0 0 0 1px #0006;
    color: var(--on-light);
    font: 800 clamp(10px, 0.15em, 13px) / 1 var(--font);
    letter-spacing: -0.01em;
    text-align: center;
    white-space: nowrap;
  }
  .tab.blue {
    background: var(--defence);
  }
  .tab.red {
    background: var(--bad);
  }
  .tab.mighty {
    background: var(--on-light);
    box-shadow: 0 0 0 1px var(--gold);
    color: var(--gold-hi);
  }
  .tab.killer {
    background: #5630a8;
    box-shadow: 0 0 0 1px #d9c8ff;
    color: #fff;
  }
</style>
