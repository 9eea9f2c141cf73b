<script lang="ts">
  import {
    ATTACK,
    HAND,
    PLAY,
    SET,
    SPELLS,
    SUMMON,
    TURN,
    makeMove,
    seatAt,
    verbOf,
    zoneAt,
  } from '$lib/games/duel/moves';
  import { tributesFor } from '$lib/games/duel/options';
  import { isSet } from '$lib/games/duel/state';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { IconName } from '$lib/ui/kit/icons';
  import type { Controls } from '../controls.svelte';
  import { standing, type Seen } from '../seen';

  /** What the player can do with a card, and why not the rest. */
  let { controls, seen }: { controls: Controls; seen: Seen } = $props();
  const { view } = $derived(controls);
  const { place, card, monster, spell } = $derived(seen);

  const offers = $derived.by((): [verb: number, icon: IconName, label: string][] => {
    if (seatAt(place) !== view.seat || controls.live.isReplay) return [];
    if (monster) {
      const inAttack = monster.stance === 'attack';
      const flips = monster.stance === 'faceDown';
      const turn = inAttack ? m.duel_turn_to_defence() : flips ? m.duel_flip() : m.duel_turn_to_attack();
      return inAttack
        ? [
            [ATTACK, 'sword', m.duel_attack()],
            [TURN, 'shield', turn],
          ]
        : [[TURN, 'sword', turn]];
    }
    if (zoneAt(place) === SPELLS) return spell && isSet(spell) ? [[PLAY, 'play', m.duel_activate()]] : [];
    if (zoneAt(place) !== HAND) return [];
    if (card?.type !== 'monster')
      return [
        [PLAY, 'play', m.duel_activate()],
        [SET, 'down', m.duel_set()],
      ];
    const defend = view.options.defenceFaceDown ? m.duel_set_monster() : m.duel_lay_in_defence();
    return [
      [SUMMON, 'sword', m.duel_summon()],
      [SET, 'shield', defend],
    ];
  });
  const possible = $derived(offers.filter(([verb]) => controls.movesOf(place, verb).length > 0));

  const notes = $derived.by(() => {
    const refused = offers.filter((offer) => !possible.includes(offer));
    const reasons =
      view.result || controls.live.autoplay ? [] : refused.map(([verb]) => controls.whyNot(makeMove(verb, place)));
    const tributes =
      card?.type === 'monster' && !monster && possible.length > 0 ? tributesFor(view.options, card.level) : 0;
    const isMain = (verb: number): boolean =>
      verb !== ATTACK && (verb !== PLAY || (!!card && 'speed' in card && card.speed === 1));
    const cutsBattleShort =
      view.phase === 'battle' &&
      possible.some(([verb]) => isMain(verb)) &&
      controls.legal.some((move) => verbOf(move) === ATTACK);
    return [
      standing(view, seen).join(' · '),
      tributes > 0 && m.duel_needs_tributes({ count: tributes }),
      cutsBattleShort && m.duel_ends_battle(),
      reasons[0],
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
{#each possible as [verb, icon, label], index (verb)}
  <button class={['btn', { go: index === 0 }]} data-verb={verb} onclick={() => act(verb)}>
    <Icon name={icon} size={16} />{label}
  </button>
{/each}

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
  @media (max-height: 620px) {
    .btn {
      min-height: var(--tap);
    }
  }
</style>
