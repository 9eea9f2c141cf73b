<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '../../kit/Avatar.svelte';
  import Icon from '../../kit/Icon.svelte';
  import ConnectionTag from '../../table/ConnectionTag.svelte';
  import type { Controls } from './controls.svelte';
  import Life from './Life.svelte';

  interface Props {
    controls: Controls;
    seat: Seat;
    atStake: number;
    ongrave: () => void;
    children: Snippet;
  }
  let { controls, seat, atStake, ongrave, children }: Props = $props();
  const { view, live, near } = $derived(controls);
  const side = $derived(view.sides[seat]);
  const status = $derived(live.snapshot.seats[seat]);
  const name = $derived(live.nameOf(seat));
  const wins = $derived(live.snapshot.sheet.filter((row) => row[status.member.id] > 0).length);
  const counts = $derived({ name, hand: side.handSize, deck: side.deckSize, grave: side.grave.length });
</script>

<div class="bar row">
  <span class={['face', { active: view.active === seat && !view.result }]}>
    <Avatar id={status.member.avatar} size={36} />
    {#if wins > 0 && live.snapshot.length !== 1}
      <span class="tag" role="img" aria-label={m.duel_wins({ count: wins })}><Icon name="star" size={9} />{wins}</span>
    {/if}
  </span>
  <Life life={side.life} full={view.options.life} {atStake} near={seat === near} {name} />
  <span class="link"><ConnectionTag {status} /></span>
  <button class="piles" aria-label={m.duel_piles(counts)} title={m.duel_piles(counts)} onclick={ongrave}>
    {#if seat !== view.seat}<span><Icon name="hand" size={15} />{counts.hand}</span>{/if}
    <span class={{ bad: counts.deck <= 3, spare: seat !== view.seat && counts.deck > 9 }}>
      <Icon name="deck" size={15} />{counts.deck}
    </span>
    <span><Icon name="grave" size={15} />{counts.grave}</span>
  </button>
  {@render children()}
</div>

<style>
  .bar {
    position: relative;
    gap: 0;
    min-height: 52px;
    padding: 0 6px 0 10px;
  }
  .face {
    position: relative;
    margin-right: var(--s2);
    border-radius: 50%;
  }
  .active {
    box-shadow: 0 0 0 4px var(--gold);
  }
  .face .tag {
    position: absolute;
    right: -6px;
    bottom: -5px;
    gap: 1px;
    min-height: 15px;
    padding: 0 4px;
  }
  .link {
    position: absolute;
    z-index: 5;
    bottom: -9px;
    left: 54px;
  }
  .piles {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: var(--tap);
    padding: 0 6px 0 var(--s2);
    border-radius: var(--r-control);
    font-size: 0.8125rem;
    font-weight: 700;
  }
  .piles span {
    display: flex;
    gap: 2px;
    align-items: center;
  }
  .piles :global(svg) {
    color: var(--muted);
  }
  /* The narrowest phone has room for the opponent's name or the size of a full deck, not both. */
  @media (max-width: 359px) {
    .piles .spare {
      display: none;
    }
  }
</style>
