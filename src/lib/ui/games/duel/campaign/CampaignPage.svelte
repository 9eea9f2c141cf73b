<script lang="ts">
  import '../duel.css';
  import { CAMPAIGN, CHAPTERS } from '$lib/bots/duel/campaign/campaign';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { HUB_ADDRESS } from '../hub/address';
  import { reveal } from '../hub/reveal';
  import LooksSheet from '../looks/LooksSheet.svelte';
  import Portrait from './Portrait.svelte';
  import { beatenStages, isBeaten, isOpen, nextStage, stageAddress } from './standing';
  import { CHAPTER_WORDS, OPPONENT_WORDS } from './words';

  const next = $derived(nextStage());
  let choosing = $state(false);
</script>

<div class="duel-screen">
  <Page
    title={m.campaign()}
    subtitle={m.campaign_progress({ beaten: beatenStages().length, count: CAMPAIGN.length })}
    back={HUB_ADDRESS}
  >
    {#if !next}<p class="panel row mid gold"><Icon name="crown" /><b>{m.campaign_done()}</b></p>{/if}
    {#each CHAPTERS as chapter (chapter)}
      {const stages = CAMPAIGN.filter((stage) => stage.chapter === chapter)}
      <section class="col">
        <div class="row between heading">
          <h2>{CHAPTER_WORDS[chapter].name()}</h2>
          <span class="num muted">{stages.filter(isBeaten).length}/{stages.length}</span>
        </div>
        {#each stages as stage (stage.id)}
          <a
            class={['panel row', { chosen: stage === next, locked: !isOpen(stage) }]}
            href={stageAddress(stage)}
            {@attach stage === next && reveal}
          >
            <Portrait {stage} size={48} />
            <span class="grow">
              <b>{stage.number}. {OPPONENT_WORDS[stage.id].role()}</b>
              <small>{OPPONENT_WORDS[stage.id].plan()}</small>
            </span>
            {#if isBeaten(stage)}
              <span class="good" role="img" aria-label={m.campaign_beaten()}><Icon name="check" /></span>
            {:else if isOpen(stage)}
              <span class="gold"><Icon name="next" /></span>
            {:else}
              <span class="muted" role="img" aria-label={m.campaign_not_open()}><Icon name="lock" size={18} /></span>
            {/if}
          </a>
        {/each}
      </section>
    {/each}
    {#snippet footer()}
      <button class={['btn', { grow: !next }]} aria-haspopup="dialog" onclick={() => (choosing = true)}>
        {m.looks()}
      </button>
      {#if next}<a class="btn go grow" href={stageAddress(next)}>{m.campaign_next()}</a>{/if}
    {/snippet}
  </Page>
</div>
{#if choosing}<LooksSheet onclose={() => (choosing = false)} />{/if}

<style>
  .heading {
    padding: var(--s1) var(--s1) 0;
  }
  h2 {
    font-size: 1.0625rem;
  }
  .panel.row {
    gap: var(--s3);
    padding: 10px;
    text-decoration: none;
  }
  b {
    font-size: 0.9375rem;
  }
  .locked :global(.art) {
    filter: grayscale(0.8) brightness(0.6);
  }
</style>
