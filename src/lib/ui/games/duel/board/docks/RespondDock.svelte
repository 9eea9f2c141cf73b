<script lang="ts">
  import { untrack } from 'svelte';
  import { PASS, seatAt } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import CardSummary from '../../card/CardSummary.svelte';
  import ChainStack from '../ChainStack.svelte';
  import type { Controls } from '../controls.svelte';
  import Dock from './Dock.svelte';
  import { openLinks } from '../chain-links';
  import { secondsToRespond } from '../passing';
  import { seenAt, seenName } from '../seen';

  let { controls }: { controls: Controls } = $props();
  const { view, live, picked } = $derived(controls);
  const allowed = untrack(() => secondsToRespond(view));
  const nameOf = (seat: number): string => live.nameOf(seat);

  const answers = $derived(controls.candidates.flatMap((place) => seenAt(view, place) ?? []));
  const occasion = $derived.by(() => {
    const named = (place: number | null | undefined): string => {
      const seen = typeof place === 'number' ? seenAt(view, place) : null;
      const stats = seen?.monster?.face;
      const strength = seen?.monster?.stance === 'attack' ? `ATK ${stats?.atk}` : `DEF ${stats?.def}`;
      return seen ? seenName(seen) + (stats ? ` (${strength})` : '') : '';
    };
    const actor = view.summoned === null ? view.active : seatAt(view.summoned);
    const facts = { name: nameOf(actor), card: named(view.summoned ?? view.attack?.from) };
    if (view.summoned !== null) return m.log_summon(facts);
    if (!view.attack) return m.duel_ending_turn(facts);
    return view.attack.direct ? m.log_attack_directly(facts) : m.log_attack({ ...facts, other: named(view.attack.to) });
  });

  // Among people the timer runs alike with or without an answer in hand, so the wait tells nothing. Thinking stops it.
  let seconds = $state(allowed);
  const counting = $derived(!live.isSolo && !controls.draft.picked && !controls.opened);
  $effect(() => {
    if (!counting) return undefined;
    const left = seconds;
    const timer = setTimeout(() => (left > 1 ? (seconds = left - 1) : controls.make(PASS)), 1000);
    return () => clearTimeout(timer);
  });
</script>

<Dock
  title={m.duel_respond()}
  note={view.chain.length > 0 ? m.duel_last_first() : `${m.duel_life()} ${view.sides[controls.near].life}`}
>
  {#if view.chain.length > 0}<ChainStack links={openLinks(view)} {nameOf} />{:else}<p>{occasion}</p>{/if}
  {#each answers as { place, card } (place)}
    {#if card}
      <button class="opt" data-pick={place} aria-pressed={picked.includes(place)} onclick={() => controls.pick(place)}>
        <CardSummary {card} />
      </button>
    {/if}
  {:else}
    <small>{m.duel_no_answer()}</small>
  {/each}
  {#if live.isAgainstBots && !live.tutor && view.phase !== 'end'}
    <button class="link" onclick={() => controls.passForTurn()}>{m.duel_pass_for_turn()}</button>
  {/if}
  {#snippet foot()}
    <button class={['btn pass', { 'go grow': answers.length === 0 }]} onclick={() => controls.make(PASS)}>
      {m.duel_pass()}
      {#if counting}<span class="timer" style:--left={seconds / allowed} aria-hidden="true">{seconds}</span>{/if}
    </button>
    {#if answers.length > 0}
      <button class="btn go grow" disabled={picked.length === 0} onclick={() => controls.make(controls.pickedMove)}>
        {view.chain.length > 0 ? m.duel_activate_link({ number: view.chain.length + 1 }) : m.duel_activate()}
      </button>
    {/if}
  {/snippet}
</Dock>

<style>
  p,
  small {
    padding-inline: 2px;
  }
  .opt {
    padding: 6px 10px;
  }
  .link {
    margin-block: -6px;
  }
  .pass {
    min-width: 104px;
  }
  .timer {
    position: relative;
    width: 26px;
    font-size: var(--t-small);
    line-height: 26px;
  }
  .timer::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
    background: conic-gradient(currentColor calc(var(--left) * 1turn), #8886 0);
    mask: radial-gradient(circle, #0000 10px, #000 10.5px);
  }
</style>
