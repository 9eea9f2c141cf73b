<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { costliest, decisionsOf, review, type Verdict } from '$lib/analysis/review';
  import { BotWorker } from '$lib/bots/bot-worker';
  import type { Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import type { Replay } from '$lib/records/replay';
  import type { Coach, NameOf } from './coach';
  import ScoreGraph from './ScoreGraph.svelte';
  import VerdictRow from './VerdictRow.svelte';

  interface Props {
    coach: Coach;
    replay: Replay;
    seat: Seat;
    nameOf: NameOf;
    onretry?: (step: number) => void;
    oncancel: () => void;
  }
  let { coach, replay, seat, nameOf, onretry, oncancel }: Props = $props();

  const decisions = untrack(() => decisionsOf(replay, seat));
  let verdicts: Verdict[] = $state.raw([]);
  let failed = $state(false);
  const worst = $derived(costliest(verdicts, 3));

  async function judgeAll(worker: BotWorker): Promise<void> {
    for await (const verdict of review(replay.game.id, decisions, coach.grain, (request) => worker.assess(request))) {
      verdicts = [...verdicts, verdict];
    }
  }

  onMount(() => {
    const worker = new BotWorker();
    judgeAll(worker).catch(() => (failed = true));
    return () => worker.close();
  });
</script>

{#if failed}
  <p role="alert">{m.page_failed()}</p>
{:else if verdicts.length < decisions.length}
  <label class="col">
    {m.coach_progress({ done: verdicts.length, all: decisions.length })}<progress
      max={decisions.length}
      value={verdicts.length}
    ></progress>
  </label>
  <button class="btn" onclick={oncancel}>{m.cancel()}</button>
{:else if decisions.length === 0}
  <p>{m.coach_no_decisions()}</p>
{:else}
  <ScoreGraph {coach} {verdicts} final={replay.game.outcome(replay.state)?.scores[seat] ?? 0} />
  <small>{coach.scale()}</small>
  {#if worst.length === 0}
    <p class="good" role="status"><b>{m.coach_flawless()}</b></p>
  {:else}
    <h3 class="label">{m.coach_costliest()}</h3>
    <div class="list">
      {#each worst as verdict, index (verdict.step)}<VerdictRow
          {coach}
          {verdict}
          {nameOf}
          {onretry}
          open={index === 0}
        />{/each}
    </div>
  {/if}
  <h3 class="label">{m.coach_every_decision()}</h3>
  <div class="list">
    {#each verdicts as verdict (verdict.step)}<VerdictRow {coach} {verdict} {nameOf} {onretry} />{/each}
  </div>
{/if}
