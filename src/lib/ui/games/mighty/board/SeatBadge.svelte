<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { PASS } from '$lib/games/mighty/moves';
  import { handSizeOf } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import HeldFan from '../cards/HeldFan.svelte';
  import type * as Later from './later';
  import type { Shown } from './parts';
  import { roleOf } from './sides';
  import { standingCall } from './standing-call';

  interface Props extends Shown {
    seat: Seat;
    later: typeof Later | null;
    /** A tap on the seat's pile. */
    onlook: () => void;
  }
  let { live, view, seat, later, onlook }: Props = $props();

  const status = $derived(live.snapshot.seats[seat]);
  const role = $derived(roleOf(view, seat));
  const hasPassed = $derived(view.declarer === null && standingCall(view, seat) === PASS);
  const held = $derived(seat === view.seat ? 0 : handSizeOf(view, seat));
</script>

<div
  class={['seat', { turn: view.toMove === seat, out: hasPassed || role === 'out' || status.connection === 'gone' }]}
  data-testid="seat"
>
  <span class={['picture', { friend: role === 'friend' }]}>
    {#if held > 0}<HeldFan count={held} />{/if}
    <Avatar id={status.member.avatar} />
  </span>
  <span class="name row">
    <span class="clip">{live.nameOf(seat)}</span>{#if status.member.bot}<span class="unseen">
        {m.bot()}
      </span>{/if}
  </span>
  <div class="below">
    <span class="tags">
      {#if role === 'declarer'}
        <span class="tag"><Icon name="crown" size="1em" />{m.declarer()}</span>
      {:else if role === 'friend'}
        <span class="tag"><Icon name="friend" size="1em" />{m.friend()}</span>
      {:else if role === 'out'}
        <span class="tag red">{m.seat_dead()}</span>
      {:else if view.declarer === null && view.dealer === seat}
        <span class="tag plain">{m.dealer()}</span>
      {/if}
      {#if later && !live.isSolo}<later.ConnectionTag {status} />{/if}
    </span>
    {#if later && view.points?.[seat]}<later.Pile {live} {view} {seat} onclick={onlook} />{/if}
  </div>
</div>

<style>
  .seat {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: clamp(12px, var(--avatar) * 0.22, 15px);
  }
  .picture {
    position: relative;
    border-radius: 50%;
  }
  .picture > :global(.avatar) {
    position: relative;
  }
  .friend::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
    box-shadow: 0 0 0 4px var(--gold);
    opacity: 0;
    animation: ripple 500ms ease-out 2;
  }
  .turn .picture > :global(.avatar) {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 14px 5px #f4c65d70;
  }
  .out .picture {
    filter: grayscale(1) brightness(0.6);
  }
  .name {
    position: relative;
    gap: 3px;
    max-width: 6.1em;
    margin-top: -6px;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--ink-0);
    box-shadow: 0 0 0 1px #ffffff24;
    font-weight: 700;
  }
  .turn .name {
    background: var(--gold);
    color: var(--on-light);
  }
  .below {
    position: absolute;
    top: calc(100% + 2px);
  }
  .below,
  .tags {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
  }
  .tags > :global(*) {
    padding-inline: 0.5em;
    font-size: 0.92em;
    animation: pop-in var(--m-sheet) var(--ease);
  }
</style>
