<script lang="ts">
  import { JOKER, JOKER_SUIT, SEATS, SUITS, suitOf } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { rankLabel } from '$lib/games/mighty/notation';
  import { handOf } from '$lib/games/mighty/state';
  import { m } from '$lib/paraglide/messages';
  import { ALL_SEATS } from './board/places';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { SUIT_LOOKS } from '$lib/ui/kit/suits';
  import type { OpenCardsProps } from '$lib/ui/replay/open-cards';

  let { position, viewer, nameOf }: OpenCardsProps<MightyTypes> = $props();

  const isKittyTaken = $derived(!['throwIn', 'runPoll', 'auction', 'thrownIn'].includes(position.phase));
  const rows = $derived([
    ...ALL_SEATS.map((place) => (viewer + place) % SEATS).map((seat) => ({
      name: nameOf(seat),
      cards: handOf(position, seat),
      toMove: seat === position.toMove,
    })),
    isKittyTaken
      ? { name: m.discards(), cards: position.discards, toMove: false }
      : { name: m.kitty(), cards: position.kitty, toMove: false },
  ]);
</script>

<dl data-testid="open-cards">
  {#each rows as { name, cards, toMove }, index (index)}
    <dt class={['clip', { toMove }]}>{name}</dt>
    <dd>
      {#each [JOKER_SUIT, ...SUITS] as suit (suit)}
        {const held = $derived(cards.filter((card) => suitOf(card) === suit).sort((a, b) => b - a))}
        {#if held.length > 0}
          <span class="suit num on-paper" style:color="var(--{SUIT_LOOKS[suit].colour})">
            <SuitIcon {suit} />{held[0] === JOKER ? '' : held.map(rankLabel).join(' ')}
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
    font-size: clamp(12px, min(3.9vw, 2.3vh), 18px);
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
    gap: 3px;
    height: 1.45em;
  }
  .suit {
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
