<script lang="ts">
  import { leastBid } from '$lib/games/mighty/phases/auction';
  import { layoutOf } from '$lib/games/mighty/layout';
  import { NO_MOVE, PASS, bid, run } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { Controlled } from '../parts';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import TrumpRow from './TrumpRow.svelte';
  import { bidLabel } from '../../words';

  let { live, view, controls }: Controlled = $props();

  const AT_A_TIME = 5;

  let wanted = $state(0);
  const trump = $derived(controls.trumpIn(view));
  const least = $derived(leastBid({ options: view.options, bid: view.bid?.move ?? NO_MOVE }, trump));
  const { topBid, drafts } = $derived(layoutOf(view.options));
  const number = $derived(Math.min(topBid, Math.max(least, wanted)));
  const move = $derived(view.phase === 'runPoll' ? run(trump) : bid(trump, number));
  const lastPage = $derived(topBid - AT_A_TIME + 1);
  const first = $derived(Math.min(lastPage, number - (Math.max(0, number - least) % AT_A_TIME)));
  const onLastPage = $derived(first === lastPage);
  const may = (tried: number): boolean => live.myTurn && view.legal.includes(tried);
</script>

<TrumpRow options={view.options} picked={trump} onpick={(picked) => (controls.pickedTrump = picked)} />
{#if view.phase !== 'runPoll'}
  <div class="row numbers" role="group" aria-label={drafts ? m.bid_tricks() : m.bid_number()}>
    {#each { length: AT_A_TIME }, offset (offset)}
      {const offered = $derived(first + offset)}
      <button
        class="opt num"
        aria-pressed={offered === number && offered >= least}
        disabled={offered < least}
        onclick={() => (wanted = offered)}
      >
        {offered}
      </button>
    {/each}
    {#if least < lastPage}
      <button
        class="opt"
        aria-label={onLastPage ? m.lower_bids() : m.higher_bids()}
        onclick={() => (wanted = onLastPage ? least : first + AT_A_TIME)}
      >
        <Icon name={onLastPage ? 'back' : 'next'} size={20} />
      </button>
    {/if}
  </div>
{/if}
<div class="row">
  <button class="btn pass" disabled={!may(PASS)} onclick={() => live.play(PASS)}>{m.pass()}</button>
  <button class="btn go grow" disabled={!may(move)} onclick={() => live.play(move)}>
    <SuitText
      text={view.phase === 'runPoll' ? m.run_button({ bid: bidLabel(move) }) : m.bid_button({ bid: bidLabel(move) })}
    />
  </button>
</div>

<style>
  .numbers {
    gap: 6px;
    font-size: 1.125rem;
  }
  .pass {
    min-width: 34%;
  }
</style>
