<script lang="ts">
  import { ACE, HEARTS, JOKER, NO_TRUMP, cardOf, mightyFor } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { m } from '$lib/paraglide/messages';
  import { listed } from '$lib/ui/app/formats';
  import { nameOf } from '$lib/ui/app/players';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import MatchSheet from '$lib/ui/table/MatchSheet.svelte';
  import { leadersOf } from '$lib/ui/table/standings';
  import Fan from '../../cards/Fan.svelte';
  import Kitty from '../Kitty.svelte';
  import Payout from './Payout.svelte';
  import { finishIn } from './reckoning';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { bidLabel, handTitle } from '../../words';

  let { live, view, chrome }: BoardProps<MightyTypes> = $props();

  const snapshot = $derived(live.snapshot);
  const finish = $derived(finishIn(view));
  const made = $derived(finish.points >= finish.contract);
  const summary = $derived.by(() => {
    const facts = {
      declarer: live.nameOf(view.declarer ?? 0),
      points: finish.points,
      bid: bidLabel(view.contract ?? 0),
    };
    return typeof view.friend === 'number'
      ? m.took_with_friend({ ...facts, friend: live.nameOf(view.friend) })
      : m.took_alone(facts);
  });
  const champions = $derived.by(() => {
    const leaders = leadersOf(snapshot.sheet, snapshot.members);
    if (leaders.length > 1) return m.match_shared({ names: listed(leaders.map(nameOf)) });
    return view.seat !== null && leaders[0].id === snapshot.seats[view.seat].member.id
      ? m.match_you_win()
      : m.match_winner({ name: nameOf(leaders[0]) });
  });
</script>

<div class="result" data-testid="result">
  <div class="scroll" tabindex="-1">
    <header>
      <div class="felt"></div>
      <div class="menu">{@render chrome.menuButton()}</div>
      <div class="corner row">{@render chrome.autoplay()}{@render chrome.corner()}</div>
      <div class="fan">
        <Fan cards={[JOKER, cardOf(finish.trump === NO_TRUMP ? HEARTS : finish.trump, ACE), mightyFor(finish.trump)]} />
      </div>
      <h1 class={{ failed: !made }} aria-describedby="summary" data-asks>
        {made ? m.contract_made() : m.contract_failed()}
      </h1>
      <p id="summary"><SuitText text={summary} /></p>
    </header>
    <div class="panels">
      {#if snapshot.ended && snapshot.sheet.length > 1}<h2 class="winner panel mid">{champions}</h2>{/if}
      <section class="panel payout">
        <Payout {live} {view} {finish} />
      </section>
      <section class="panel"><Kitty {view} /></section>
      <section class="panel">
        <h2 class="label">{m.score_sheet()} · {handTitle(snapshot.sheet.length, snapshot.length)}</h2>
        <MatchSheet {snapshot} />
      </section>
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
    padding: 18px var(--s5) 22px;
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
  .fan {
    --card: clamp(34px, 6.2vh, 64px);
    min-height: calc(var(--card) * 1.42);
    margin-bottom: 6px;
    animation: pop-in var(--m-gather) var(--ease);
  }
  h1 {
    color: var(--gold-hi);
  }
  .failed {
    color: var(--text);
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
  .winner {
    grid-column: 1 / -1;
  }
  footer {
    padding: var(--s2) max(var(--s3), 50% - 230px) var(--s4);
  }
  @media (max-height: 480px) {
    header {
      margin-bottom: var(--s4);
      padding-block: var(--s2) var(--s3);
    }
    .fan {
      display: none;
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
    .fan {
      --card: 10vh;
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
