<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import type { Player } from '$lib/records/played-hand';
  import type { GameRecord } from '$lib/records/record';
  import { replay } from '$lib/records/replay';
  import { nameOf } from '../app/players';
  import Sheet from '../kit/Sheet.svelte';
  import { playOnFrom } from '../replay/take-up';
  import Review from './Review.svelte';
  import { gameUi } from '../games/registry';

  interface Props {
    record: GameRecord;
    /** By seat. */
    players: Player[];
    seat: Seat;
    /** False where the seat is another's, and goes by its name. */
    isOwn?: boolean;
    /** False in a room, which trying again would leave. */
    mayRetry?: boolean;
    onclose: () => void;
  }
  let { record, players, seat, isOwn = true, mayRetry = true, onclose }: Props = $props();

  const loading = untrack(() => Promise.all([gameUi(record.game).load.coach(), replay(record)]));
</script>

<Sheet title={m.review()} {onclose}>
  {#await loading then [coach, replayed]}
    {#if replayed.ok}
      {const game = $derived(replayed.value)}
      <Review
        {coach}
        replay={game}
        {seat}
        nameOf={(other) => (other === seat && isOwn ? m.you() : nameOf(players[other]))}
        onretry={mayRetry
          ? (step) => playOnFrom({ ...record, moves: record.moves.slice(0, step) }, players, seat)
          : undefined}
        oncancel={onclose}
      />
    {:else}
      <p role="alert">{m.coach_unreadable()}</p>
    {/if}
  {:catch}
    <p role="alert">{m.page_failed()}</p>
  {/await}
</Sheet>
