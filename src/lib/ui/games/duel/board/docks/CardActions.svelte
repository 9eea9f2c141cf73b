<script lang="ts">
  import { activatedIndex, type Card } from '$lib/games/duel/card';
  import { ATTACK, HAND, PLAY, SET, SUMMON, TURN, makeMove, seatAt, zoneAt } from '$lib/games/duel/moves';
  import { tributesFor } from '$lib/games/duel/options';
  import { isSet } from '$lib/games/duel/state';
  import type { MonsterView } from '$lib/games/duel/view';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { IconName } from '$lib/ui/kit/icons';
  import type { Controls } from '../controls.svelte';
  import { standing, type Seen } from '../seen';

  /** What the player can do with a card, and why not the rest. */
  let { controls, seen }: { controls: Controls; seen: Seen } = $props();
  const { view } = $derived(controls);
  const { place, card, monster, spell } = $derived(seen);

  type Offer = [verb: number, icon: IconName, label: string];

  function offersOnField({ stance }: MonsterView): Offer[] {
    const effect: Offer[] = card && activatedIndex(card) >= 0 ? [[PLAY, 'play', m.duel_use_effect()]] : [];
    if (stance === 'attack')
      return [[ATTACK, 'sword', m.duel_attack()], ...effect, [TURN, 'shield', m.duel_turn_to_defence()]];
    return [...effect, [TURN, 'sword', stance === 'faceDown' ? m.duel_flip() : m.duel_turn_to_attack()]];
  }

  function offersInHand({ type, effects }: Card): Offer[] {
    if (type !== 'monster')
      return [
        [PLAY, 'play', m.duel_activate()],
        [SET, 'down', m.duel_set()],
      ];
    const hasEntrance = effects.some((effect) => effect.type === 'continuous' && effect.gives === 'entrance');
    const entrance: Offer[] = hasEntrance ? [[PLAY, 'play', m.duel_special_summon()]] : [];
    const defend = view.options.defenceFaceDown ? m.duel_set_monster() : m.duel_lay_in_defence();
    return [...entrance, [SUMMON, 'sword', m.duel_summon()], [SET, 'shield', defend]];
  }

  const offers = $derived.by((): Offer[] => {
    if (seatAt(place) !== view.seat || controls.live.isReplay || !card) return [];
    if (monster) return offersOnField(monster);
    if (spell) return isSet(spell) ? [[PLAY, 'play', m.duel_activate()]] : [];
    return zoneAt(place) === HAND ? offersInHand(card) : [];
  });
  const possible = $derived(offers.filter(([verb]) => controls.movesOf(place, verb).length > 0));

  /** The first refusal says enough, but a monster's own effect has a reason of its own. */
  const reasons = $derived.by(() => {
    if (view.result || controls.live.autoplay) return [];
    const refused = offers.filter((offer) => !possible.includes(offer));
    const effect = card?.type === 'monster' ? refused.find(([verb]) => verb === PLAY) : undefined;
    const told = [refused.find((offer) => offer !== effect), effect].flatMap((offer) => {
      const reason = offer && controls.whyNot(makeMove(offer[0], place));
      return offer && reason ? { action: offer[2], reason } : [];
    });
    const isOneReason = possible.length === 0 && told.every(({ reason }) => reason === told[0].reason);
    return isOneReason ? [told[0]?.reason] : told.map((refusal) => m.duel_refused(refusal));
  });

  const notes = $derived.by(() => {
    const mayLay = possible.some(([verb]) => verb === SUMMON);
    const tributes = card?.type === 'monster' && mayLay ? tributesFor(view.options, card.level) : 0;
    const needsTributes = possible[0]?.[0] === PLAY ? m.duel_else_needs_tributes : m.duel_needs_tributes;
    const isQuick = !!card && card.type !== 'monster' && card.speed > 1;
    const endsBattle = possible.some(([verb]) => verb !== ATTACK && (verb !== PLAY || !isQuick));
    return [
      standing(view, seen).join(' · '),
      tributes > 0 && needsTributes({ count: tributes }),
      endsBattle && controls.hasBattleToLose && m.duel_ends_battle(),
      ...reasons,
    ].filter((note) => typeof note === 'string' && note !== '');
  });

  function act(verb: number): void {
    if (verb !== ATTACK) return controls.begin(controls.movesOf(place, verb)[0]);
    controls.takeUp(place);
    controls.opened = null;
  }
</script>

{#if notes.length > 0}
  <p class="row">
    <Icon name="more" size={20} /><span>
      {#each notes as note (note)}<span>{note}</span>{/each}
    </span>
  </p>
{/if}
{#if possible.length > 0}
  <div class={['offers', { three: possible.length > 2 }]}>
    {#each possible as [verb, icon, label], index (verb)}
      <button class={['btn', { go: index === 0 }]} data-verb={verb} onclick={() => act(verb)}>
        <Icon name={icon} size={16} />{label}
      </button>
    {/each}
  </div>
{/if}

<style>
  p {
    padding-inline: 2px;
  }
  span span {
    display: block;
  }
  span span::first-letter {
    text-transform: uppercase;
  }
  .offers {
    display: grid;
    gap: 10px;
  }
  .three {
    grid-template-columns: 1fr 1fr;
  }
  .three .go {
    grid-column: 1 / -1;
  }
  .three .btn:not(.go) {
    padding-inline: var(--s2);
    font-size: 0.8125rem;
  }
  @media (max-height: 620px) {
    p {
      font-size: var(--t-small);
    }
    .btn {
      min-height: var(--tap);
    }
  }
</style>
