<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { backRunAt, finishOf, isMade, scoresOf } from '$lib/games/mighty/scoring';
  import { m } from '$lib/paraglide/messages';
  import { listed, signed } from '$lib/ui/app/formats';
  import { nameOf } from '$lib/ui/app/players';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import MatchSheet from '$lib/ui/table/MatchSheet.svelte';
  import { leadersOf } from '$lib/ui/table/standings';
  import { anyStateFor } from '../../any-state';
  import { bidLabel, handTitle, takings } from '../../words';
  import AuctionList from '../facts/AuctionList.svelte';
  import TrickList from '../facts/TrickList.svelte';
  import { claimInWords } from '../narration/claim-words';
  import { verdictOf } from '../verdict';
  import Confetti from './Confetti.svelte';
  import Kitty from './Kitty.svelte';
  import Payout from './Payout.svelte';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const snapshot = $derived(live.snapshot);
  // Nothing that counts is hidden any more.
  const end = $derived(anyStateFor(view));
  const finish = $derived(finishOf(end));
  const made = $derived(isMade(end.layout, finish));
  const verdict = $derived(verdictOf(view));
  const outcome = $derived(made ? m.contract_made() : m.contract_failed());
  const conceded = $derived(end.layout.points - finish.points);
  const isBackRun = $derived(
    !made && view.options.doubleBackRun && conceded >= backRunAt(view.options, finish.contract),
  );
  const title = $derived.by(() => {
    if (view.seat === null) return outcome;
    const name = live.nameOf(view.seat);
    if (verdict === 'out') return live.isOwn(view.seat) ? m.result_you_out() : m.result_out({ name });
    if (live.isOwn(view.seat)) return verdict === 'won' ? m.result_you_won() : m.result_you_lost();
    return verdict === 'won' ? m.result_won({ name }) : m.result_lost({ name });
  });
  const summary = $derived.by(() => {
    const facts = {
      declarer: live.nameOf(end.declarer),
      taken: takings(view, finish.points),
      bid: bidLabel(view.contract ?? 0),
    };
    if (typeof view.friend === 'number') return m.took_with_friend({ ...facts, friend: live.nameOf(view.friend) });
    return end.layout.hasFriend ? m.took_alone(facts) : m.took(facts);
  });
  const champions = $derived.by(() => {
    const leaders = leadersOf(snapshot.sheet, snapshot.members);
    if (leaders.length > 1) return m.match_shared({ names: listed(leaders.map(nameOf)) });
    return view.seat !== null && live.isOwn(view.seat) && leaders[0].id === snapshot.seats[view.seat].member.id
      ? m.match_you_win()
      : m.match_winner({ name: nameOf(leaders[0]) });
  });
</script>

<div class="result" data-testid="result" data-jokers={view.options.jokers}>
  <div class="scroll" tabindex="-1">
    <header>
      <div class={['felt', { dull: verdict === 'lost' }]}></div>
      {#if verdict === 'won'}<Confetti pieces={conceded === 0 ? 36 : 14} />{/if}
      <div class="menu">{@render chrome.menuButton()}</div>
      <div class="corner row">{@render chrome.autoplay()}{@render chrome.corner()}</div>
      <h1 class={verdict} aria-describedby="summary" data-asks>
        {title}
        {#if view.seat !== null && verdict !== 'out'}<span class="score">{signed(scoresOf(end)[view.seat])}</span>{/if}
      </h1>
      <div id="summary">
        <p class="row mid">
          {#if view.seat !== null}<b>{outcome}</b>{/if}
          {#if conceded === 0}<b class="tag">{m.moment_run()}</b>{:else if isBackRun}<b class="tag blue">
              {m.double_back_run()}
            </b>{/if}
        </p>
        <p><SuitText text={summary} /></p>
        {#if snapshot.claim}<p>{claimInWords(snapshot, view)}</p>{/if}
      </div>
    </header>
    <div class="panels">
      {#if snapshot.ended && snapshot.sheet.length > 1}<h2 class="winner panel mid">{champions}</h2>{/if}
      <section class="panel payout"><Payout {live} {view} {end} /></section>
      <section class="panel">
        <h2 class="label">{m.score_sheet()} · {handTitle(snapshot.sheet.length, snapshot.length)}</h2>
        <MatchSheet {snapshot} />
      </section>
      <section class="panel"><Kitty {view} /></section>
      <details class="panel story">
        <summary>{m.auction_and_tricks()}</summary>
        <div class="col"><AuctionList {live} {view} /><TrickList {live} {view} /></div>
      </details>
    </div>
  </div>
  <footer class="col">{@render chrome.resultActions(m.next_hand())}</footer>
</div>

<style>
  .result {
    display: flex;
    flex-direction: column;
    height: 100%;
    animation: fade-in var(--m-sheet);
  }
  .scroll {
    position: relative;
    flex: 1;
    overflow: hidden auto;
  }
  header {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 4px;
    align-items: center;
    max-width: 820px;
    margin: 0 auto 20px;
    padding: 46px var(--s5) 22px;
    text-align: center;
  }
  header > :not(.felt) {
    z-index: 1;
  }
  .felt {
    position: absolute;
    inset: -160px -40px 0;
    border-radius: 190px;
  }
  .menu,
  .corner {
    position: absolute;
    top: 6px;
  }
  .menu {
    left: 6px;
  }
  .corner {
    --muted: var(--text);
    right: var(--s2);
    gap: 0;
  }
  .dull {
    filter: saturate(0.45) brightness(0.8);
  }
  h1 {
    max-width: 100%;
    font-size: min(var(--t-hero), 11vw);
    overflow-wrap: anywhere;
  }
  .won {
    color: var(--gold-hi);
  }
  .score {
    display: block;
    font-size: 1.6em;
    line-height: 1.05;
    animation: pop-in var(--m-gather) var(--ease);
  }
  summary {
    align-content: center;
    min-height: var(--tap);
    margin-block: calc(-1 * var(--s2));
    font-weight: 700;
    cursor: pointer;
  }
  .story .col {
    margin-top: var(--s3);
  }
  .panels {
    display: grid;
    gap: 10px;
    grid-template-columns: minmax(0, 1fr);
    max-width: 820px;
    margin: auto;
    padding: 0 var(--s3) var(--s2);
  }
  section {
    animation: fade-in var(--m-sheet);
  }
  .winner,
  .story {
    grid-column: 1 / -1;
  }
  footer {
    padding: var(--s2) max(var(--s3), 50% - 230px) var(--s4);
  }
  @media (max-height: 480px) {
    header {
      margin-bottom: var(--s4);
      padding: var(--s2) 110px var(--s3);
    }
    .score {
      display: inline;
      font-size: 1em;
    }
  }
  @media (min-width: 700px) and (min-height: 680px) {
    .scroll {
      flex: 0 1 auto;
    }
    header {
      padding-block: 5vh 4vh;
      margin-bottom: 4vh;
    }
  }
  @media (min-width: 700px) {
    .panels {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .payout {
      grid-row: span 2;
    }
  }
</style>
