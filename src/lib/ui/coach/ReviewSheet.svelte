<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { BotWorker } from '$lib/bots/bot-worker';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import type { HandName } from '$lib/practice/reviews';
  import type { Player } from '$lib/records/played-hand';
  import type { GameRecord } from '$lib/records/record';
  import { replay } from '$lib/records/replay';
  import { gameUi } from '../games/registry';
  import Sheet from '../kit/Sheet.svelte';
  import { Recording } from '../replay/recording';
  import { playOnFrom } from '../replay/take-up';
  import type { GameScreen } from '../table/game-screen';
  import type { Coach } from './coach';
  import Review from './Review.svelte';
  import { verdictsFor } from './verdicts';
  import type { Verdict } from '$lib/analysis/review';

  interface Props {
    record: GameRecord;
    /** By seat. */
    players: Player[];
    seat: Seat;
    /** Where the history has it, if it does. Its review is then kept. */
    hand?: HandName;
    /** False where the seat is another's, and goes by its name. */
    isOwn?: boolean;
    /** False in a room, which trying again would leave. */
    mayRetry?: boolean;
    onclose: () => void;
  }
  /** Waits for a game's review, and then opens it. */
  let { record, players, seat, hand, isOwn = true, mayRetry = true, onclose }: Props = $props();

  const worker = new BotWorker();
  onDestroy(() => worker.close());
  let progress = $state({ done: 0, all: 0 });

  async function prepare(): Promise<{
    coach: Coach;
    screen: GameScreen;
    recording: Recording;
    verdicts: Verdict[];
  } | null> {
    const { load } = gameUi(record.game);
    const [coach, screen, replayed] = await Promise.all([load.coach(), load.screen(), replay(record)]);
    if (!replayed.ok) return null;
    const source = {
      replay: replayed.value,
      players,
      ownSeat: isOwn ? seat : null,
      seat,
      sheet: [],
      length: 1,
      time: 0,
    };
    const verdicts = await verdictsFor(replayed.value, seat, hand, worker, (done, all) => (progress = { done, all }));
    return { coach, screen, recording: new Recording(source), verdicts };
  }

  const retry = (step: number): Promise<void> =>
    playOnFrom({ ...record, moves: record.moves.slice(0, step) }, players, seat);
</script>

{#snippet notice(text: string)}<Sheet title={m.review()} {onclose}><p role="alert">{text}</p></Sheet>{/snippet}

{#await untrack(prepare)}
  <Sheet title={m.review()} {onclose}>
    <label class="col">
      {progress.all > 0 ? m.coach_progress(progress) : m.coach_thinking()}
      <progress max={progress.all} value={progress.done}></progress>
    </label>
    <button class="btn" onclick={onclose}>{m.cancel()}</button>
  </Sheet>
{:then ready}
  {#if ready?.verdicts.length}
    <Review {...ready} {worker} onretry={mayRetry ? retry : undefined} {onclose} />
  {:else}
    {@render notice(ready ? m.coach_no_decisions() : m.coach_unreadable())}
  {/if}
{:catch}
  {@render notice(m.page_failed())}
{/await}
