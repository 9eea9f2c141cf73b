<script lang="ts">
  import { activatedIndex, chainedEffect } from '$lib/games/duel/card';
  import { DECK, HAND, SUMMON, placeOf, seatAt, verbOf, zoneAt } from '$lib/games/duel/moves';
  import { cardIn } from '$lib/games/duel/pool';
  import { m } from '$lib/paraglide/messages';
  import CardBack from '../../card/CardBack.svelte';
  import CardFace from '../../card/CardFace.svelte';
  import CardSummary from '../../card/CardSummary.svelte';
  import { cardName } from '../../card/card-text';
  import type { Controls } from '../controls.svelte';
  import Dock from './Dock.svelte';
  import { leftToRight, seenAt, seenLabel } from '../seen';

  let { controls }: { controls: Controls } = $props();
  const { view, draft, picked, candidates, live } = $derived(controls);
  const choices = $derived([...candidates].sort(leftToRight).flatMap((place) => seenAt(view, place) ?? []));
  const link = $derived(view.chain.at(-1));
  const begun = $derived(draft.laying ?? draft.casting?.moves[0]);
  const question = $derived(draft.casting?.question ?? view.question);
  /** The card that is asking. */
  const source = $derived(begun === undefined ? link && cardIn(view, link.card) : seenAt(view, placeOf(begun))?.card);
  const cost = $derived(
    source && chainedEffect(source, draft.casting || !link ? activatedIndex(source) : link.effect)?.cost,
  );
  const shown = $derived(choices.find(({ place }) => place === picked.at(-1)));
  const bothSides = $derived(candidates.some((place) => seatAt(place) !== seatAt(candidates[0])));

  const [title, confirm] = $derived.by(() => {
    const tributes = m.duel_choose_tributes({ count: controls.picksNeeded });
    if (draft.laying !== undefined)
      return [tributes, verbOf(draft.laying) === SUMMON ? m.duel_summon() : m.duel_lay_in_defence()];
    if (question === 'target') return [m.duel_choose_target(), m.duel_choose()];
    if (question === 'cost' && cost?.pay === 'tribute') return [tributes, m.duel_choose()];
    if (zoneAt(candidates[0]) === DECK) return [m.duel_choose_from_deck(), m.duel_choose()];
    return [m.duel_choose_discard(), m.duel_discard()];
  });
</script>

<Dock {title} note={source ? cardName(source) : m.duel_hand_limit({ limit: view.options.handLimit })}>
  <div class="choices">
    {#each choices as seen (seen.place)}
      {const guard = $derived(!!seen.monster && seen.monster.stance !== 'attack')}
      <button
        aria-pressed={picked.includes(seen.place)}
        data-pick={seen.place}
        data-card={zoneAt(seen.place) === HAND ? seen.card?.id : undefined}
        aria-label={seenLabel(view, seen) + (bothSides ? `, ${live.nameOf(seatAt(seen.place))}` : '')}
        onclick={() => controls.pick(seen.place)}
      >
        <span class="card">
          {#if seen.card}<CardFace card={seen.card} stats={seen.monster?.face} {guard} />{:else}<CardBack
              {guard}
            />{/if}
        </span>
        {#if bothSides}<small class="clip">{live.nameOf(seatAt(seen.place))}</small>{/if}
      </button>
    {/each}
  </div>
  <div class="about row">
    {#if shown?.card}<CardSummary card={shown.card} stats={shown.monster?.face} />
    {:else if source}<CardSummary card={source} />{/if}
  </div>
  {#snippet foot()}
    {#if begun !== undefined}<button class="btn" onclick={() => controls.cancel()}>{m.cancel()}</button>{/if}
    <button
      class="btn go grow"
      disabled={controls.pickedMove === undefined}
      onclick={() => controls.make(controls.pickedMove)}
    >
      {confirm}
    </button>
  {/snippet}
</Dock>

<style>
  .choices {
    --w: clamp(56px, 8.6cqh, 68px);
    display: flex;
    gap: 9px;
    margin: -5px -4px -4px;
    padding: var(--s2) var(--s2) 6px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .choices > :first-child {
    margin-left: auto;
  }
  .choices > :last-child {
    margin-right: auto;
  }
  .choices button {
    flex: none;
    width: var(--w);
    border-radius: var(--r-card);
  }
  .card {
    display: block;
    height: calc(var(--w) * 1.32);
  }
  [aria-pressed='true'] {
    --ring: 0 0 0 2px #0c0c1c, 0 0 0 5px var(--gold);
  }
  small {
    margin-top: 5px;
    font-size: var(--t-tag);
    line-height: 1.1;
  }
  .about {
    min-height: 48px;
  }
</style>
