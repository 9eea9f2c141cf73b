<script lang="ts">
  import { ATTACK, MONSTERS, PLAY, seatAt, zoneAt, type Place } from '$lib/games/duel/moves';
  import { cardIn } from '$lib/games/duel/pool';
  import { isSet } from '$lib/games/duel/state';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import CardBack from '../card/CardBack.svelte';
  import CardFace from '../card/CardFace.svelte';
  import type { Controls } from './controls.svelte';
  import { gestures } from './gestures';
  import { seenAt, seenLabel } from './seen';

  let { controls, place }: { controls: Controls; place: Place } = $props();
  const LEAVING = ['destroy', 'banish', 'tribute', 'expire', 'toHand'];

  const { view, draft, live } = $derived(controls);
  const seen = $derived(seenAt(view, place));
  const stance = $derived(seen?.monster?.stance);
  const guard = $derived(stance !== undefined && stance !== 'attack');
  const veiled = $derived(stance === 'faceDown' || (!!seen?.spell && isSet(seen.spell)));
  const look = $derived(`${seen?.card?.id}/${stance}/${veiled}`);
  const link = $derived(view.chain.findIndex(({ at }) => at === place) + 1);
  const note = $derived.by(() => {
    if (link > 0) return m.duel_link({ number: link });
    if (veiled) return m.duel_set_note();
    return seen?.spell?.turnsLeft ? m.duel_turns({ count: seen.spell.turnsLeft }) : m.duel_active_note();
  });

  const attacks = $derived(controls.movesOf(place, ATTACK).length > 0);
  const lit = $derived(draft.attacker === place || view.attack?.from === place || controls.picked.includes(place));
  const aimed = $derived(
    (draft.aim !== undefined && controls.targetOf(draft.aim) === place) ||
      view.chain.some(({ target }) => target === place) ||
      view.attack?.to === place,
  );
  const open = $derived(
    controls.candidates.includes(place) || controls.attacks.some((attack) => controls.targetOf(attack) === place),
  );
  const ready = $derived(!controls.isPicking && (attacks || controls.movesOf(place, PLAY).length > 0));
  const spent = $derived(!!seen?.monster?.attacks && seatAt(place) === view.active && !lit);
  /** The card that the last move took from here, shown once more as it goes. */
  const gone = $derived(live.snapshot.events.find(({ type, at }) => at === place && LEAVING.includes(type)));
</script>

<div class="zone" data-place={place}>
  <Icon name={zoneAt(place) === MONSTERS ? 'sword' : 'spell'} size={20} />
  <div class="moving">
    {#if seen}
      <button
        class={{ lit, aimed, open, spent, attacks }}
        aria-label={seenLabel(view, seen) + (attacks ? `, ${m.duel_can_attack()}` : '')}
        aria-pressed={attacks || open ? lit || aimed : undefined}
        {@attach gestures(controls, place)}
      >
        {#key look}
          <span class="card">
            {#if seen.card}<CardFace card={seen.card} stats={seen.monster?.face} {guard} {veiled} {note} />
            {:else}<CardBack {guard} />{/if}
          </span>
        {/key}
        {#if ready && !lit}<span class="ready"><Icon name={attacks ? 'sword' : 'play'} size={11} /></span>{/if}
      </button>
    {/if}
    {#key gone}
      {#if gone?.card && !seen}
        <span class={['gone own-motion', gone.type]}><CardFace card={cardIn(view, gone.card)} note=" " /></span>
      {/if}
    {/key}
  </div>
</div>

<style>
  .zone {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--w);
    height: var(--h);
    border-radius: calc(var(--w) * 0.13);
    background: #00000030;
    box-shadow: inset 0 0 0 1px #ffffff1c;
    color: #ffffff1f;
  }
  .moving,
  button,
  .card,
  .gone {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  button {
    transition: translate var(--m-lift) var(--ease);
    -webkit-touch-callout: none;
  }
  .attacks {
    touch-action: none;
  }
  .card {
    animation: pop-in var(--m-play) var(--ease);
  }
  .open {
    --ring: 0 0 0 2px #0c0c1c, 0 0 0 3.5px #ffffffb0;
  }
  .aimed {
    --ring: 0 0 0 2px #0c0c1c, 0 0 0 5px #fff, 0 0 22px 4px #ff6a5590;
    z-index: 2;
  }
  .lit {
    --ring: 0 0 0 2px #0c0c1c, 0 0 0 5px var(--gold), 0 0 22px 4px #f4c65d80;
    z-index: 2;
    translate: 0 -3px;
  }
  .spent :global(.art) {
    filter: grayscale(0.7) brightness(0.7);
  }
  .ready {
    position: absolute;
    top: -6px;
    right: -3px;
    display: grid;
    place-items: center;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    background: var(--gold);
    box-shadow:
      0 0 0 2px #0c0c1c,
      0 0 10px 2px #f4c65da0;
    color: var(--on-light);
  }
  .gone {
    opacity: 0;
    pointer-events: none;
    animation: leave 500ms ease-in;
  }
  .destroy,
  .banish {
    animation: shatter 900ms ease-in;
  }
  @keyframes leave {
    from {
      opacity: 1;
    }
  }
  @keyframes shatter {
    0%,
    50% {
      opacity: 1;
      scale: 1;
      filter: none;
    }
    62% {
      opacity: 1;
      scale: 1.08;
      filter: brightness(2.2);
    }
    to {
      scale: 0.5;
      rotate: 14deg;
      filter: brightness(3) blur(3px);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .gone {
      animation-name: leave;
    }
  }
</style>
