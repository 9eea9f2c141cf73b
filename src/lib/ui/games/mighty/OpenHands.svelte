<script lang="ts">
  import { JOKER_SUIT, RED_JOKER, SUITS, isJoker, suitOf } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { rankLabel } from '$lib/games/mighty/notation';
  import { handOf, isOut, seatsAt } from '$lib/games/mighty/state';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { SUIT_LOOKS } from '$lib/ui/kit/suits';
  import type { OpenCardsProps } from '$lib/ui/replay/open-cards';

  let { position, viewer, nameOf }: OpenCardsProps<MightyTypes> = $props();

  const { layout, phase, deal, takes } = $derived(position);
  const seats = $derived(seatsAt(layout).map((step) => (viewer + step) % layout.seats));
  const faceDown = $derived.by(() => {
    if (phase === 'draft')
      return { name: m.draft_drawn(), cards: deal.order.slice(2 * takes.length, 2 * takes.length + 2) };
    const isKittyTaken = !['throwIn', 'runPoll', 'auction', 'kill', 'thrownIn'].includes(phase);
    return isKittyTaken ? { name: m.discards(), cards: position.discards } : { name: m.kitty(), cards: position.kitty };
  });
  // Until the pool is shared, a dead seat's cards lie before it.
  const rows = $derived([
    ...seats
      .filter((seat) => !isOut(position, seat) || phase === 'kill')
      .map((seat) => ({
        name: nameOf(seat),
        cards: isOut(position, seat) ? deal.hands[seat] : handOf(position, seat),
        toMove: seat === position.toMove,
      })),
    { ...faceDown, toMove: false },
  ]);
</script>

<dl data-testid="open-cards" data-jokers={layout.jokers.length} style:--rows={Math.max(6, rows.length)}>
  {#each rows as { name, cards, toMove }, index (index)}
    <dt class={['clip', { toMove }]}>{name}</dt>
    <dd>
      {#each cards.filter(isJoker) as joker (joker)}
        <span class="suit on-paper" style:--joker={joker === RED_JOKER ? 'var(--heart)' : undefined}>
          <SuitIcon suit={JOKER_SUIT} />{#if joker === RED_JOKER}<b class="hue">{m.joker_red()}</b>{/if}
        </span>
      {/each}
      {#each SUITS as suit (suit)}
        {const held = $derived(cards.filter((card) => suitOf(card) === suit).sort((a, b) => b - a))}
        {#if held.length > 0}
          <span class="suit num on-paper" style:color="var(--{SUIT_LOOKS[suit].colour})">
            <SuitIcon {suit} />{held.map(rankLabel).join(' ')}
          </span>
        {/if}
      {/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: 5.6em minmax(0, 1fr);
    gap: 2px var(--s1);
    align-items: center;
    max-width: 25em;
    margin: -14px auto -8px;
    padding: 0 var(--s2);
    font-size: clamp(12px, min(3.9vw, 13.8vh / var(--rows)), 18px);
  }
  dt {
    padding: 0 0.4em;
    border-radius: 1em;
    color: var(--muted);
    font-size: 0.92em;
    font-weight: 700;
  }
  .toMove {
    background: var(--gold);
    color: var(--on-light);
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 3px;
    min-height: 1.45em;
  }
  .hue {
    font-size: 0.8em;
  }
  .suit {
    height: 1.45em;
    display: flex;
    gap: 1px;
    align-items: center;
    padding: 0 0.3em;
    border-radius: 5px;
    background: var(--paper);
    white-space: nowrap;
    word-spacing: 0.1em;
  }
</style>
