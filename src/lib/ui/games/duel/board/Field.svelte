<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MONSTERS, SPELLS, placeAt, seatAt, type Place } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import { chosenLook } from '../looks/looks';
  import { matStyle } from '../looks/mat';
  import Arrow from './Arrow.svelte';
  import type { Controls } from './controls.svelte';
  import { leftToRight } from './seen';
  import Zone from './Zone.svelte';

  let { controls, children }: { controls: Controls; children: Snippet } = $props();
  const { view, near, draft, live } = $derived(controls);
  let field: HTMLElement | undefined = $state();
  let width = $state(0);
  let height = $state(0);

  const places = (seat: number, zone: number, count: number): Place[] =>
    Array.from({ length: count }, (_, slot) => placeAt(seat, zone, slot)).sort(leftToRight);

  const zoneElement = (place: Place): HTMLElement | null => field?.querySelector(`[data-place="${place}"]`) ?? null;

  /** The line from an attacker to its target, or to the far edge of the field. */
  function path(
    from: Place,
    to: Place | null,
  ): { from: { x: number; y: number }; to: { x: number; y: number } } | null {
    const edge = (place: Place): { x: number; y: number } | null => {
      const zone = zoneElement(place);
      const inward = seatAt(place) === near ? -4 : (zone?.offsetHeight ?? 0) - 4;
      return zone && { x: zone.offsetLeft + zone.offsetWidth / 2, y: zone.offsetTop + inward };
    };
    const start = edge(from);
    const end = to === null ? { x: width / 2, y: seatAt(from) === near ? 4 : height - 4 } : edge(to);
    return start && end && width * height > 0 ? { from: start, to: end } : null;
  }

  const arrow = $derived.by(() => {
    const { attack } = view;
    if (draft.attacker !== undefined && draft.aim !== undefined)
      return path(draft.attacker, controls.targetOf(draft.aim));
    return attack && attack.from !== null && (attack.direct || attack.to !== null)
      ? path(attack.from, attack.to)
      : null;
  });

  const battle = $derived(controls.scenes.find(({ events }) => events.some(({ type }) => type === 'strike')));
  $effect(() => {
    const strike = battle?.events.find(({ type }) => type === 'strike');
    if (strike?.at === undefined || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const line = path(strike.at, strike.to ?? null);
    if (!line) return;
    const reach = `${0.9 * (line.to.x - line.from.x)}px ${line.to.y - line.from.y}px`;
    const lunge = [{ zIndex: 6 }, { translate: reach, scale: 1.1, offset: 0.4, easing: 'ease-out' }, { zIndex: 6 }];
    const timing = { delay: battle?.start, duration: 460, easing: 'ease-in-out' };
    zoneElement(strike.at)?.querySelector('.moving')?.animate(lunge, timing);
  });
</script>

{#snippet row(seat: number, zone: number, count: number)}
  {const label = $derived(zone === MONSTERS ? m.duel_monsters_of : m.duel_spells_of)}
  {#if count > 0}
    <div class={['zones', { low: zone === SPELLS }]} role="group" aria-label={label({ name: live.nameOf(seat) })}>
      {#each places(seat, zone, count) as place (place)}<Zone {controls} {place} />{/each}
    </div>
  {/if}
{/snippet}

<div
  class="arena"
  style={matStyle(chosenLook('mat'))}
  bind:this={field}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {@render row(1 - near, SPELLS, view.options.spellZones)}
  {@render row(1 - near, MONSTERS, view.options.monsterZones)}
  {@render children()}
  {@render row(near, MONSTERS, view.options.monsterZones)}
  {@render row(near, SPELLS, view.options.spellZones)}
  {#if arrow}<Arrow {...arrow} />{/if}
</div>

<style>
  .arena {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: field;
    gap: var(--gap);
    justify-content: center;
    min-height: 0;
    padding-block: var(--gap);
    border-block: 1px solid #ffffff1f;
    background:
      radial-gradient(
        circle,
        #0000 104px,
        #ffffff10 105px 106px,
        #0000 107px 150px,
        #ffffff0c 151px 152px,
        #0000 153px
      ),
      var(--mat);
  }
  .zones {
    --w: var(--zone-width);
    --h: var(--zone-height);
    --second-stat: var(--field-second-stat);
    display: flex;
    gap: calc(var(--w) * 0.09);
    justify-content: center;
  }
  .low {
    --h: max(44px, var(--zone-height) * 0.605);
  }
</style>
