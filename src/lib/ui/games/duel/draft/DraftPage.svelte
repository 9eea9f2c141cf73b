<script lang="ts">
  import '../duel.css';
  import { onMount } from 'svelte';
  import { parseEntry } from '$lib/games/duel/decks/deck';
  import { DRAFT_OPTIONS, offerAfter } from '$lib/games/duel/draft/offers';
  import { m } from '$lib/paraglide/messages';
  import { alreadyReported, followShelf } from '$lib/ui/app/store.svelte';
  import Confirm from '$lib/ui/kit/Confirm.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { HUB_ADDRESS } from '../hub/address';
  import Between from './Between.svelte';
  import Building from './Building.svelte';
  import Picking from './Picking.svelte';
  import PicksButton from './PicksButton.svelte';
  import { playNext } from './play';
  import { changeRun, draftProgress, giveUp, settleRun, startRun } from './progress';
  import { deckOf, isOver, isUnderWay, withPick, type Run } from './run';
  import RunPanel from './RunPanel.svelte';

  let isGivingUp = $state(false);
  let failed = $state(false);
  let starting = false;

  const { run: latest, best } = $derived(draftProgress());
  const run = $derived(latest && !isOver(latest) ? latest : null);
  const offer = $derived(run && run.begun === 0 ? offerAfter(run.id, run.picks) : []);
  const stage = $derived(run ? (offer.length > 0 ? 'picking' : 'playing') : 'between');

  const settle = (): Promise<void> => settleRun().catch(alreadyReported);
  const settling = settle();
  onMount(() => followShelf('matches', () => void settle()));

  function pick(shown: Run, id: string): void {
    void changeRun(shown, (stored) => withPick(stored, shown.picks.length, id));
  }

  async function play(shown: Run): Promise<void> {
    if (starting) return;
    starting = true;
    await playNext(shown).catch(() => (failed = true));
    starting = false;
  }
</script>

<div class="duel-screen">
  {#await settling then}
    {#key stage}
      <Page title={m.draft_title()} subtitle={best ? m.draft_best({ count: best.wins }) : undefined} back={HUB_ADDRESS}>
        {#snippet corner()}
          {#if run}<IconButton icon="flag" label={m.draft_give_up()} onclick={() => (isGivingUp = true)} />{/if}
        {/snippet}
        {#if failed}<p class="bad" role="alert">{m.page_failed()}</p>{/if}
        {#if !run}
          <Between run={latest} {best} />
        {:else if stage === 'picking'}
          <Picking {offer} picks={run.picks} onpick={(id) => pick(run, id)} />
        {:else}
          <RunPanel {run} />
          <Building
            picks={run.picks}
            deck={deckOf(run)}
            onchange={isUnderWay(run) ? undefined : (deck) => changeRun(run, (stored) => ({ ...stored, deck }))}
          />
        {/if}
        {#snippet footer()}
          {#if !run}
            <button class="btn go grow" onclick={startRun}>{m.draft_start()}</button>
          {:else if stage === 'picking'}
            <PicksButton picks={run.picks} />
          {:else}
            <button
              class="btn go grow"
              disabled={!isUnderWay(run) && !parseEntry(DRAFT_OPTIONS, deckOf(run)).ok}
              onclick={() => play(run)}
            >
              {(isUnderWay(run) ? m.draft_resume : m.draft_play)({ number: run.outcomes.length + 1 })}
            </button>
          {/if}
        {/snippet}
      </Page>
    {/key}
  {/await}
  {#if isGivingUp && run}
    <Confirm
      action={m.draft_give_up()}
      text={m.draft_give_up_text()}
      onconfirm={() => giveUp(run)}
      onclose={() => (isGivingUp = false)}
    />
  {/if}
</div>
