<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { headCount } from '$lib/room/seating';
  import type { OpenRoom } from '$lib/room/snapshot';
  import type { TableSize } from '../../house/book';
  import Choice from '../../kit/Choice.svelte';
  import Icon from '../../kit/Icon.svelte';
  import type { LiveRoom } from '../live-room.svelte';
  import { atSize, fittedSize, sizeOf, sizesFor } from '../table-size';

  /** For the member in charge: a table for just those who are here, beside the usual one. */
  let { live, room }: { live: LiveRoom; room: OpenRoom } = $props();

  const { book } = $derived(live.games[0]);
  const { terms, fitsPeople } = $derived(room.plan);
  const people = $derived(headCount(room.seating));
  const size = $derived(sizeOf(book, terms));
  const fitting = $derived(sizesFor(book, people));
  const offered = $derived.by(() => {
    const usual = [Object.values(book.presets)[0], terms.chosenOptions].map((options) => sizeOf(book, { options }));
    return book.sizing?.all.filter((one) => [size, ...usual, ...fitting].includes(one)) ?? [];
  });

  function nameOf({ seats: count, label }: TableSize): string {
    if (fitting.some(({ seats }) => seats === count) || sizesFor(book, count).length > 1) return label();
    return count > people ? m.room_size_with_bots({ count }) : m.room_size_in_turns({ count });
  }

  function choose(next: TableSize): void {
    live.does?.changePlan({ terms: atSize(book, terms, next), fitsPeople: fitting.includes(next) });
  }

  // While a match is on, its players are not counted, and the size waits for them.
  $effect(() => {
    const next =
      size && fitsPeople && room.tables.length === 0 && !room.starting ? fittedSize(book, size, people) : size;
    if (next && next !== size) untrack(() => choose(next));
  });
</script>

{#if people > 1}
  <div class="col" data-testid="table-size">
    {#if size && offered.length > 1}
      <Choice
        hideLabel
        label={m.room_size()}
        options={offered.map((value) => ({ value, label: nameOf(value) }))}
        value={size}
        onchange={choose}
      />
    {/if}
    <div class="row">
      <small class="grow">{size?.note()}</small>
      <button class="btn sm" onclick={() => live.does?.shuffleSeats()}>
        <Icon name="refresh" size={16} />{m.room_shuffle()}
      </button>
    </div>
  </div>
{/if}
