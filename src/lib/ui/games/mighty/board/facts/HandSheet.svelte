<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import CardRow from '../../cards/CardRow.svelte';
  import { takings } from '../../words';
  import { sortHand } from '../hand-layout';
  import type { Shown } from '../parts';
  import { seatsAtTable } from '../places';
  import { capturedBy, finishedTricks } from '../trick-facts';
  import AuctionList from './AuctionList.svelte';
  import TrickList from './TrickList.svelte';

  /** What each seat has won, and how the hand came this far. */
  let { live, view, onclose }: Shown & { onclose: () => void } = $props();
  const winners = $derived(seatsAtTable(view).filter((seat) => view.points?.[seat]));
</script>

<Sheet title={m.this_hand()} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="story col" data-jokers={view.options.jokers} role="group" aria-label={m.this_hand()} tabindex="0">
    {#if winners.length > 0}
      <ul class="col" data-testid="captured">
        {#each winners as seat (seat)}
          <li class="row">
            <Avatar id={live.snapshot.seats[seat].member.avatar} size={32} />
            <div class="who">
              <b class="clip">{live.nameOf(seat)}</b><small>{takings(view, view.points?.[seat] ?? 0)}</small>
            </div>
            {#if view.options.seats > 2}<CardRow {view} cards={sortHand(capturedBy(view, seat), null)} />{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if view.discards.length > 0}
      <h3 class="label">{m.discards()}</h3>
      <CardRow {view} cards={view.discards} />
    {/if}
    {#if finishedTricks(view).length > 0}
      <h3 class="label">{m.tricks_title()}</h3>
      <TrickList {live} {view} />
    {/if}
    <h3 class="label">{m.auction()}</h3>
    <AuctionList {live} {view} />
  </div>
</Sheet>

<style>
  .story {
    --card: 26px;
  }
  ul {
    padding: 0;
  }
  .who {
    display: grid;
    flex: none;
    width: min(5em, 30%);
  }
  h3:not(:first-child) {
    margin-top: var(--s2);
  }
</style>
