<script lang="ts">
  import { CAMPAIGN } from '$lib/bots/duel/campaign/campaign';
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { m } from '$lib/paraglide/messages';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import ChallengeButton from './ChallengeButton.svelte';
  import { stageAmong } from './progress';
  import Rewards from './Rewards.svelte';
  import Speech from './Speech.svelte';
  import { CAMPAIGN_ADDRESS, isBeaten, stageAddress } from './standing';
  import { OPPONENT_WORDS } from './words';

  let { live, view, chrome }: BoardProps<DuelTypes> = $props();
  const stage = $derived(stageAmong(live.snapshot.members) ?? CAMPAIGN[0]);
  const next = $derived(CAMPAIGN.at(stage.number));
  const won = $derived(view.result?.winner === view.seat);
  const isEarned = $derived(won && !live.snapshot.aids?.length);
</script>

{#snippet ways()}
  {#if isEarned && next}
    <a class="btn go grow" href={stageAddress(next)} data-sveltekit-replacestate>{m.campaign_next()}</a>
  {:else}
    <a class={['btn', { 'go grow': isEarned }]} href={CAMPAIGN_ADDRESS} data-sveltekit-replacestate>{m.campaign()}</a>
    {#if !isEarned}<ChallengeButton {stage} label={m.campaign_again()} replaces />{/if}
  {/if}
{/snippet}

{#if isEarned}
  <Speech {stage} size={44} line={OPPONENT_WORDS[stage.id].beaten()} />
  <Rewards {stage} />
  {#if !next}<p class="gold"><b>{m.campaign_done()}</b></p>{/if}
{:else if !won}
  <Speech {stage} size={44} line={OPPONENT_WORDS[stage.id].winning()} />
{:else if !isBeaten(stage)}
  <p class="gold" role="status"><b>{m.campaign_helped()}</b></p>
{/if}
{@render chrome.resultActions('', ways)}
