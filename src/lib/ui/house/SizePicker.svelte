<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Choice from '../kit/Choice.svelte';
  import type { Sizing, TableSize } from './book';

  let { sizing, size, onchange }: { sizing: Sizing; size: TableSize; onchange: (size: TableSize) => void } = $props();

  const waysToSeat = (seats: number): TableSize[] => sizing.all.filter((one) => one.seats === seats);
  const ways = $derived(waysToSeat(size.seats));

  /** Whoever has people sit out at six has them sit out at seven too. */
  function seat(seats: number): void {
    onchange(waysToSeat(seats)[ways.indexOf(size)] ?? waysToSeat(seats)[0]);
  }
</script>

<div class="col">
  <Choice
    label={m.house_seats()}
    options={[...new Set(sizing.all.map(({ seats }) => seats))].map((value) => ({ value, label: String(value) }))}
    value={size.seats}
    onchange={seat}
  />
  {#if ways.length > 1}
    <Choice
      hideLabel
      label={m.house_extra_seats()}
      options={ways.map((value) => ({ value, label: value.label() }))}
      value={size}
      {onchange}
    />
  {/if}
  <small>{size.note()}</small>
</div>
