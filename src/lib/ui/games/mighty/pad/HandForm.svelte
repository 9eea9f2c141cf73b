<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_TRUMP } from '$lib/games/mighty/cards';
  import { contract } from '$lib/games/mighty/moves';
  import { lowestBidIn, trumpsUnder, type Options } from '$lib/games/mighty/options';
  import { scoresOfPlayed, writePlayed } from '$lib/games/mighty/played';
  import { isMade } from '$lib/games/mighty/scoring';
  import { m } from '$lib/paraglide/messages';
  import { signed } from '$lib/ui/app/formats';
  import type { HandFormProps } from '$lib/ui/club/pad/pad-ui';
  import Avatar from '$lib/ui/kit/Avatar.svelte';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { bidLabel, trumpName } from '../words';
  import { HandEntry, type Step } from './entry.svelte';

  let { options: given, people, sitters, played, onsave }: HandFormProps = $props();
  const entry = untrack(() => new HandEntry(given as Options, sitters, played));
  const { options, layout } = entry;
  const trumps = trumpsUnder(options);

  const TITLES: Record<Step, () => string> = {
    declarer: m.declarer,
    contract: m.pad_contract,
    out: m.history_out,
    friend: m.friend,
    points: layout.drafts ? m.pad_tricks : m.pad_points,
  };
  const QUESTIONS: Record<Step, () => string> = {
    declarer: m.pad_ask_declarer,
    contract: m.pad_ask_contract,
    out: () => m.pad_ask_out({ count: layout.seats - layout.players }),
    friend: m.pad_ask_friend,
    points: layout.drafts ? m.pad_ask_tricks : m.pad_ask_points,
  };
  const ALONE = { none: m.pad_alone, self: m.pad_alone_secretly };

  const between = (least: number, most: number): number[] =>
    Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const lowest = Math.min(...trumps.map((trump) => lowestBidIn(options, trump)));

  /** Seats, or a few characters. */
  function answerTo(step: Step): number[] | string {
    const { declarer, trump, contract: number, out, friend, points } = entry;
    if (step === 'declarer') return declarer === null ? '' : [declarer];
    if (step === 'contract') return trump === null || number === null ? '' : bidLabel(contract(trump, number));
    if (step === 'out') return out;
    if (step === 'points') return String(points ?? '');
    return friend === null ? '' : typeof friend === 'number' ? [friend] : m.pad_nobody();
  }
</script>

{#snippet seats(isChosen: (seat: number) => boolean, choose: (seat: number) => void, barred: (number | null)[])}
  {#each people as { name, avatar }, seat (seat)}
    {#if !barred.includes(seat)}
      <button class="opt person" aria-pressed={isChosen(seat)} onclick={() => choose(seat)}>
        <Avatar id={avatar} size={24} />{name}
      </button>
    {/if}
  {/each}
{/snippet}

<div class="steps">
  {#each entry.steps as step (step)}
    {const answer = $derived(answerTo(step))}
    <button class="step" aria-current={entry.step === step && 'step'} onclick={() => (entry.revisited = step)}>
      <small>{TITLES[step]()}</small>
      <b class="row mid">
        {#if answer.length === 0}·
        {:else if typeof answer === 'string'}<SuitText text={answer} />
        {:else}
          {#each answer as seat (seat)}
            <Avatar id={people[seat].avatar} size={22} /><span class="unseen">{people[seat].name}</span>
          {/each}
        {/if}
      </b>
    </button>
  {/each}
</div>

{#key entry.step}
  <div class="stage col" role="group" aria-labelledby="pad-question" data-asks>
    {#if entry.step}<h3 id="pad-question">{QUESTIONS[entry.step]()}</h3>{/if}
    {#if entry.step === 'declarer'}
      <div class="people">
        {@render seats(
          (seat) => seat === entry.declarer,
          (seat) => entry.setDeclarer(seat),
          [],
        )}
      </div>
    {:else if entry.step === 'contract'}
      <div class="row">
        {#each trumps as trump (trump)}
          <button
            class="opt trump"
            aria-label={trumpName(trump)}
            aria-pressed={trump === entry.trump}
            onclick={() => entry.setTrump(trump)}
          >
            {#if trump === NO_TRUMP}<small>{m.no_trump_short()}</small>{:else}<SuitIcon suit={trump} />{/if}
          </button>
        {/each}
      </div>
      <div class="numbers">
        {#each between(lowest, layout.topBid) as number (number)}
          <button
            class="opt num"
            aria-pressed={number === entry.contract}
            disabled={entry.trump !== null && number < lowestBidIn(options, entry.trump)}
            onclick={() => entry.setContract(number)}
          >
            {number}
          </button>
        {/each}
      </div>
    {:else if entry.step === 'out'}
      <div class="people">
        {@render seats(
          (seat) => entry.out.includes(seat),
          (seat) => entry.toggleOut(seat),
          [entry.declarer],
        )}
      </div>
    {:else if entry.step === 'friend'}
      <div class="people">
        {@render seats(
          (seat) => seat === entry.friend,
          (seat) => entry.setFriend(seat),
          [entry.declarer, ...entry.out],
        )}
        {#each ['none', 'self'] as const as alone (alone)}
          <button class="opt" aria-pressed={entry.friend === alone} onclick={() => entry.setFriend(alone)}>
            {ALONE[alone]()}
          </button>
        {/each}
      </div>
    {:else if entry.step === 'points'}
      <div class="numbers points">
        {#each between(0, layout.points) as points (points)}
          {const isShort = $derived(entry.contract !== null && !isMade(layout, { contract: entry.contract, points }))}
          <button
            class={['opt num', entry.points !== points && (isShort ? 'muted' : 'good')]}
            aria-pressed={points === entry.points}
            onclick={() => entry.setPoints(points)}
          >
            {points}
          </button>
        {/each}
      </div>
    {:else if entry.played}
      {const whole = $derived(entry.played)}
      {const made = $derived(isMade(layout, whole))}
      <h3 id="pad-question" class={made ? 'good' : 'bad'}>{made ? m.pad_made() : m.pad_failed()}</h3>
      <ul class="scores" data-testid="preview">
        {#each scoresOfPlayed(options, whole) as score, seat (seat)}
          {#if !whole.out.includes(seat)}
            <li class="row between">
              <span>
                {people[seat].name}
                {#if seat === whole.declarer}<small class="gold">{m.declarer()}</small>{/if}
                {#if seat === whole.friend}<small class="gold">{m.friend()}</small>{/if}
              </span>
              <b class={['num', { good: score > 0, bad: score < 0 }]}>{signed(score)}</b>
            </li>
          {/if}
        {/each}
      </ul>
      <button class="btn go" onclick={() => onsave(writePlayed(options, whole))}>{m.club_save()}</button>
    {/if}
  </div>
{/key}

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.25rem, 1fr));
    gap: var(--s1);
  }
  .step {
    min-height: var(--tap);
    padding: 2px 0;
    border-radius: 10px;
    background: #0004;
  }
  .step[aria-current='step'] {
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }
  .step small {
    font-size: var(--t-tag);
  }
  .step b {
    gap: 2px;
    min-height: 24px;
  }
  /* As tall as the tallest step, so that nothing moves under the thumb. */
  .stage {
    justify-content: end;
    min-height: 232px;
  }
  h3 {
    margin-bottom: auto;
    font-size: var(--t-action);
  }
  .people,
  .numbers {
    display: grid;
    gap: var(--s2);
  }
  .people {
    grid-template-columns: 1fr 1fr;
  }
  .person {
    justify-content: start;
    gap: 6px;
    padding-inline: var(--s2) var(--s1);
    overflow-wrap: anywhere;
    text-align: start;
  }
  .trump {
    min-height: 52px;
    font-size: 1.5rem;
  }
  .trump small {
    color: inherit;
  }
  .numbers {
    grid-template-columns: repeat(5, 1fr);
    font-size: 1.125rem;
  }
  .points {
    grid-template-columns: repeat(6, 1fr);
    gap: 6px var(--s1);
  }
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: var(--s1) var(--s2);
    margin-bottom: auto;
    padding: 0;
  }
  li {
    gap: 2px;
    min-height: 42px;
    padding-inline: 6px;
    border-radius: 10px;
    background: #0003;
    overflow-wrap: anywhere;
  }
  li b {
    flex: none;
    font-size: 1.125rem;
  }
</style>
