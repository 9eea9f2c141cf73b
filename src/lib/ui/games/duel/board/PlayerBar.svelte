<script lang="ts">
  import type { Snippet } from 'svelte';
  import { extraDeckLimit } from '$lib/games/duel/options';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import ConnectionTag from '$lib/ui/table/ConnectionTag.svelte';
  import Portrait from '../campaign/Portrait.svelte';
  import { stageOf } from '../campaign/progress';
  import Glyph from '../card/Glyph.svelte';
  import { chosenTitle } from '../looks/looks';
  import type { Controls } from './controls.svelte';
  import Life from './Life.svelte';
  import { changesLife } from './scenes';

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
  const title = $derived(live.isOwn(seat) ? chosenTitle() : undefined);
  const stage = $derived(stageOf(status.member));
  const wins = $derived(live.snapshot.sheet.filter((row) => row[status.member.id] > 0).length);
  const counts = $derived({ name, hand: side.handSize, deck: side.deckSize, grave: side.grave.length });
  const label = $derived(
    m.duel_piles(counts) + (side.extraSize > 0 ? m.duel_piles_extra({ extra: side.extraSize }) : ''),
  );
  const delay = $derived(
    controls.scenes.find(({ events }) => events.some((event) => event.seat === seat && changesLife(event)))?.start ?? 0,
  );
  const stacked = $derived(extraDeckLimit(view.options) > 0);
</script>

<div class="bar row">
  <span class={['face', { active: view.active === seat && !view.result }]}>
    {#if stage}<Portrait {stage} />{:else}<Avatar id={status.member.avatar} />{/if}
    {#if wins > 0 && live.snapshot.length !== 1}
      <span class="tag" role="img" aria-label={m.duel_wins({ count: wins })}><Icon name="star" size={9} />{wins}</span>
    {/if}
  </span>
  <Life life={side.life} full={view.options.life} {atStake} near={seat === near} name={title ?? name} {delay} />
  <span class="link"><ConnectionTag {status} /></span>
  <button class={['piles', { stacked }]} aria-label={label} title={label} onclick={ongrave}>
    {#if seat !== view.seat}<span><Icon name="hand" size={15} />{counts.hand}</span>{/if}
    <span class={{ bad: counts.deck <= 3, spare: seat !== view.seat && counts.deck > 9 }}>
      <Icon name="deck" size={15} />{counts.deck}
    </span>
    <span><Icon name="grave" size={15} />{counts.grave}</span>
    {#if side.extraSize > 0}<span><Glyph name="fusion" size={15} />{side.extraSize}</span>{/if}
  </button>
  {@render children()}
</div>

<style>
  .bar {
    /* The board has no room to give, so its labels grow less than the text of panels and cards. */
    --t-tag: min(0.6875rem, 14px);
    --t-small: min(0.75rem, 16px);
    --t-body: min(0.875rem, 16px);
    --avatar: clamp(26px, var(--hand-width) * 0.34 - 72px, 36px);
    --life-size: min(1.4375rem, var(--hand-width) * 0.064);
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
    gap: clamp(3px, var(--hand-width) * 0.05 - 12px, 6px);
    align-items: center;
    min-height: var(--tap);
    padding-inline: var(--s1);
    border-radius: var(--r-control);
    font-size: min(0.8125rem, var(--hand-width) * 0.042);
    font-weight: 700;
  }
  .stacked {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    row-gap: 1px;
    place-content: center;
    min-width: var(--tap);
    padding-right: 6px;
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
    .piles:not(.stacked) .spare {
      display: none;
    }
  }
</style>
