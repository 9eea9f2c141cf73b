<script lang="ts">
  import '../duel.css';
  import { untrack } from 'svelte';
  import { CAMPAIGN, type Stage } from '$lib/bots/duel/campaign/campaign';
  import { CAMPAIGN_RULES } from '$lib/bots/duel/campaign/opponent';
  import { makeDeckCode } from '$lib/games/duel/decks/deck-link';
  import { m } from '$lib/paraglide/messages';
  import { alreadyReported } from '$lib/ui/app/store.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import DeckPicker from '../decks/DeckPicker.svelte';
  import { unfinishedAgainst } from './challenge';
  import ChallengeButton from './ChallengeButton.svelte';
  import HeadStart from './HeadStart.svelte';
  import Rewards from './Rewards.svelte';
  import Speech from './Speech.svelte';
  import { CAMPAIGN_ADDRESS, isBeaten, isOpen } from './standing';
  import { CHAPTER_WORDS, OPPONENT_WORDS } from './words';

  let { stage }: { stage: Stage } = $props();
  const LEVEL_NAMES = { novice: m.campaign_novice, club: m.campaign_club, expert: m.campaign_expert };
  const words = $derived(OPPONENT_WORDS[stage.id]);
  const deckCode = $derived(makeDeckCode({ name: words.role(), preset: 'classic', cards: stage.cards }));
  let unfinished: string | undefined = $state();
  untrack(() => unfinishedAgainst(stage)).then((address) => (unfinished = address), alreadyReported);
</script>

<div class="duel-screen">
  <Page
    title={words.role()}
    subtitle="{CHAPTER_WORDS[stage.chapter].name()} · {stage.number}/{CAMPAIGN.length}"
    back={CAMPAIGN_ADDRESS}
  >
    <Speech {stage} size={84} line={words.greeting()} />
    <section class="panel col">
      <div class="row between">
        <h2 class="label">{m.campaign_plan()}</h2>
        <span class="tag plain">{LEVEL_NAMES[stage.level]()}</span>
      </div>
      <p>{words.plan()}</p>
      {#if stage.headStart}<HeadStart {...stage.headStart} />{/if}
      {#if isBeaten(stage)}
        <a class="btn sm" href="#/decks/shared/{deckCode}"><Icon name="deck" size={18} />{m.campaign_see_deck()}</a>
      {/if}
    </section>
    <section class="panel col">
      <div class="row between">
        <h2 class="label">{m.campaign_reward()}</h2>
        {#if isBeaten(stage)}<span class="tag green"><Icon name="check" size={12} />{m.campaign_beaten()}</span>{/if}
      </div>
      <Rewards {stage} />
      {#if !isBeaten(stage)}<small>{m.campaign_terms()}</small>{/if}
    </section>
    {#snippet footer()}
      {#if isOpen(stage)}
        <div class="picker"><DeckPicker options={CAMPAIGN_RULES} /></div>
        <ChallengeButton {stage} label={unfinished ? m.campaign_anew() : m.campaign_play()} isMain={!unfinished} />
        {#if unfinished}<a class="btn go grow" href={unfinished}>{m.resume()}</a>{/if}
      {:else}
        <p class="row mid grow muted">
          <Icon name="lock" />{m.campaign_locked({ name: OPPONENT_WORDS[CAMPAIGN[stage.number - 2].id].role() })}
        </p>
      {/if}
    {/snippet}
  </Page>
</div>

<style>
  .picker {
    flex-basis: 100%;
    min-width: 0;
  }
</style>
