<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import type { Shown } from '../parts';
  import { seatsAtTable } from '../places';

  /** Those who have left the table for this hand, at its head. */
  let { live, view }: Shown = $props();
  const seats = $derived(view.out.filter((seat) => !seatsAtTable(view).includes(seat)));
  const why = $derived(view.kills.length > 0 ? m.seat_dead() : m.seat_sitting());
  const label = $derived(`${why}: ${seats.map((seat) => live.nameOf(seat)).join(', ')}`);
</script>

{#if seats.length > 0}
  <div class="bench" data-testid="bench" role="img" aria-label={label} title={label}>
    <div class="row">
      {#each seats as seat (seat)}<Avatar id={live.snapshot.seats[seat].member.avatar} />{/each}
    </div>
    <span class="tag plain">{why}</span>
  </div>
{/if}

<style>
  .bench {
    position: absolute;
    z-index: 2;
    top: 2px;
    left: 50%;
    display: grid;
    justify-items: center;
    translate: -50% 0;
    animation: fade-in var(--m-gather);
  }
  .row {
    --avatar: clamp(20px, 7cqh, 36px);
    gap: 4px;
    filter: grayscale(0.7) brightness(0.75);
  }
  .tag {
    z-index: 1;
    min-height: 0;
    margin-top: -3px;
    font-size: min(var(--t-tag), 13px);
  }
</style>
