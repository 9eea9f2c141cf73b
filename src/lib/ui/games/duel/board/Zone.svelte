<script lang="ts">
  import type { DuelEvent } from '$lib/games/duel/events';
  import { ATTACK, MONSTERS, PLAY, seatAt, zoneAt, type Place } from '$lib/games/duel/moves';
  import { cardIn } from '$lib/games/duel/pool';
  import { isSet } from '$lib/games/duel/state';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import CardBack from '../card/CardBack.svelte';
  import CardFace from '../card/CardFace.svelte';
  import type { Controls } from './controls.svelte';
  import { gestures } from './gestures';
  import Marks from './Marks.svelte';
  import { seenAt, seenLabel } from './seen';

  let { controls, place }: { controls: Controls; place: Place } = $props();
  const LEAVING: DuelEvent['type'][] = ['destroy', 'banish', 'tribute', 'material', 'expire', 'toHand', 'toExtra'];
  const FLASHING: DuelEvent['type'][] = ['fusion', 'special', 'arrive', 'endures', 'resolve'];

  const { view, draft } = $derived(controls);
  const seen = $derived(seenAt(view, place));
  const stance = $derived(seen?.monster?.stance);
  const guard = $derived(stance !== undefined && stance !== 'attack');
  const veiled = $derived(stance === 'faceDown' || (!!seen?.spell && isSet(seen.spell)));
  const look = $derived(`${seen?.card?.id}/${stance}/${veiled}`);
  const plays = $derived(controls.movesOf(place, PLAY).length > 0);
  const link = $derived(view.chain.findIndex(({ at }) => at === place) + 1);
  const note = $derived.by(() => {
    if (link > 0) return m.duel_link({ number: link });
    if (seen?.spell?.turnsLeft) return m.duel_turns({ count: seen.spell.turnsLeft });
    return veiled && seen?.card && !plays ? m.duel_set_note() : '';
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
  const ready = $derived(!controls.isPicking && !lit);
  const attacksAllowed = $derived(seen?.monster?.face?.keywords.includes('twice') ? 2 : 1);
  const spent = $derived((seen?.monster?.attacks ?? 0) >= attacksAllowed && seatAt(place) === view.active && !lit);
  const able = $derived([...(attacks ? [m.duel_can_attack()] : []), ...(plays ? [m.duel_can_activate()] : [])]);
  /** The card that the last move took from here, shown once more as it goes. */
  const gone = $derived(controls.befell(place, LEAVING));
  const flash = $derived(controls.befell(place, FLASHING));
</script>

<div class="zone" data-place={place}>
  <Icon name={zoneAt(place) === MONSTERS ? 'sword' : 'spell'} size={20} />
  <div class="moving">
    {#if seen}
      <button
        class={{ lit, aimed, open, spent, attacks, linked: link > 0 }}
        aria-label={[seenLabel(view, seen), ...able].join(', ')}
        aria-pressed={attacks || open ? lit || aimed : undefined}
        {@attach gestures(controls, place)}
      >
        {#key look}
          <span class="card">
            {#if seen.card}<CardFace card={seen.card} stats={seen.monster?.face} {guard} {veiled} />
            {:else}<CardBack {guard} />{/if}
          </span>
        {/key}
        <Marks {note} linked={link > 0} plays={ready && plays} attacks={ready && attacks} />
      </button>
    {/if}
    {#key gone}
      {#if gone?.card && !seen}
        <span class={['gone own-motion', gone.type]} style:animation-delay="{gone.start}ms">
          <CardFace card={cardIn(view, gone.card)} />
        </span>
      {/if}
    {/key}
    {#key flash}
      {#if flash && seen}<span class="flash own-motion" style:animation-delay="{flash.start}ms"></span>{/if}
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
  .gone,
  .flash {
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
  /* Over an attack's arrow. */
  .linked {
    z-index: 5;
  }
  .spent :global(.art) {
    filter: grayscale(0.7) brightness(0.7);
  }
  .gone {
    opacity: 0;
    pointer-events: none;
    animation: leave 500ms ease-in backwards;
  }
  .destroy,
  .banish {
    animation: shatter 900ms ease-in backwards;
  }
  .tribute,
  .material {
    animation-name: ascend;
  }
  .flash {
    opacity: 0;
    box-shadow:
      0 0 0 3px #fff,
      0 0 24px 8px var(--gold-hi);
    pointer-events: none;
    animation: leave 700ms ease-in;
  }
  @keyframes ascend {
    from {
      opacity: 1;
    }
    to {
      translate: 0 -30%;
      filter: brightness(3);
    }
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
