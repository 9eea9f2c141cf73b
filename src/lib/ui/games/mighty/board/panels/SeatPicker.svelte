<script lang="ts">
  import type { Move } from '$lib/games/game';
  import { Kind, friendSeat, kindOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import Face from '../../cards/Face.svelte';
  import type { Shown } from '../parts';
  import { seatsAtTable } from '../places';

  interface Props extends Shown {
    picked: Move;
    onpick: (move: Move) => void;
    onclose: () => void;
  }
  let { live, view, picked, onpick, onclose }: Props = $props();

  function pick(move: Move): void {
    onpick(move);
    onclose();
  }
</script>

<Sheet title={m.a_player()} {onclose}>
  <small>{m.friend_seat_meaning()}</small>
  {#each seatsAtTable(view).filter((seat) => view.legal.includes(friendSeat(seat))) as seat (seat)}
    <!-- A bid is all that is known of another's hand. -->
    {const bid = $derived(view.calls.findLast((call) => call.seat === seat && kindOf(call.move) === Kind.bid))}
    <button class="opt" aria-pressed={friendSeat(seat) === picked} onclick={() => pick(friendSeat(seat))}>
      <Avatar id={live.snapshot.seats[seat].member.avatar} size={32} />
      <span class="clip grow">{live.nameOf(seat)}</span>
      {#if bid}<Face bid={bid.move} />{/if}
    </button>
  {/each}
</Sheet>

<style>
  .opt {
    flex: none;
    gap: var(--s3);
    min-height: 52px;
    padding-inline: var(--s3);
    text-align: start;
  }
</style>
