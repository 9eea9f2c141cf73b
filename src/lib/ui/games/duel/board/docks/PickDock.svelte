<script lang="ts">
  import { HAND, MONSTERS, SUMMON, placeOf, seatAt, verbOf, zoneAt, type Place } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import CardBack from '../../card/CardBack.svelte';
  import CardFace from '../../card/CardFace.svelte';
  import CardSummary from '../../card/CardSummary.svelte';
  import { cardName } from '../../card/card-text';
  import { askingOf, type Asking } from '../asking';
  import type { Controls } from '../controls.svelte';
  import Dock from './Dock.svelte';
  import { leftToRight, seenAt, seenLabel } from '../seen';

  let { controls }: { controls: Controls } = $props();
  const { view, draft, picked, candidates, live } = $derived(controls);
  const choices = $derived([...candidates].sort(leftToRight).flatMap((place) => seenAt(view, place) ?? []));
  const begun = $derived(draft.laying ?? draft.casting?.moves[0]);
  const shown = $derived(choices.find(({ place }) => place === picked.at(-1)));

  const { title, note, action, about } = $derived.by((): Asking => {
    if (draft.laying === undefined) return askingOf(view, draft.casting?.asked);
    const card = seenAt(view, placeOf(draft.laying))?.card ?? null;
    return {
      title: m.duel_choose_tributes({ count: controls.picksNeeded }),
      note: card ? cardName(card) : '',
      action: verbOf(draft.laying) === SUMMON ? m.duel_summon() : m.duel_lay_in_defence(),
      about: card,
    };
  });

  /** Says where a card lies, if the choices lie in different places. */
  function whereabouts(place: Place): string {
    if (candidates.some((other) => seatAt(other) !== seatAt(place))) return live.nameOf(seatAt(place));
    if (candidates.every((other) => zoneAt(other) === zoneAt(place))) return '';
    return zoneAt(place) === MONSTERS ? m.duel_on_field() : m.duel_in_hand();
  }
</script>

<Dock {title} {note}>
  <div class="choices" data-begun={draft.casting?.moves.join()}>
    {#each choices as seen (seen.place)}
      {const guard = $derived(!!seen.monster && seen.monster.stance !== 'attack')}
      {const where = $derived(whereabouts(seen.place))}
      <button
        aria-pressed={picked.includes(seen.place)}
        data-pick={seen.place}
        data-move={draft.casting?.answers.get(seen.place)}
        data-card={zoneAt(seen.place) === HAND ? seen.card?.id : undefined}
        aria-label={seenLabel(view, seen) + (where && `, ${where}`)}
        onclick={() => controls.pick(seen.place)}
      >
        <span class="card">
          {#if seen.card}<CardFace card={seen.card} stats={seen.monster?.face} {guard} />{:else}<CardBack
              {guard}
            />{/if}
        </span>
        {#if where}<small class="clip">{where}</small>{/if}
      </button>
    {/each}
  </div>
  <div class="about row">
    {#if shown?.card}<CardSummary card={shown.card} stats={shown.monster?.face} />
    {:else if about}<CardSummary card={about} />{/if}
  </div>
  {#snippet foot()}
    {#if begun !== undefined}<button class="btn" onclick={() => controls.cancel()}>{m.cancel()}</button>{/if}
    <button
      class="btn go grow"
      disabled={controls.pickedMove === undefined}
      onclick={() => controls.make(controls.pickedMove)}
    >
      {action}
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
    height: calc(var(--w) * 1.38);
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
