<script lang="ts">
  import { PLAY, SUMMON, TURN, verbOf, type Place } from '$lib/games/duel/moves';
  import type { Move } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Confirm from '$lib/ui/kit/Confirm.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import CardSummary from '../../card/CardSummary.svelte';
  import Glyph from '../../card/Glyph.svelte';
  import type { Controls } from '../controls.svelte';
  import Dock from './Dock.svelte';
  import { seenAt } from '../seen';

  let { controls, attacker }: { controls: Controls; attacker: Place } = $props();
  const { view, draft } = $derived(controls);
  const target = $derived(draft.aim === undefined ? null : controls.targetOf(draft.aim));
  const shown = $derived([attacker, target].flatMap((place) => (place === null ? [] : (seenAt(view, place) ?? []))));
  const [turn] = $derived(controls.movesOf(attacker, TURN));
  const [effect] = $derived(controls.movesOf(attacker, PLAY));
  const direct = $derived(controls.attacks.length > 1 ? controls.directAttack : undefined);
  const forgoesSummon = $derived(
    !view.options.mainAfterBattle && controls.legal.some((move) => verbOf(move) === SUMMON),
  );
  /** A main-phase move that would end the battle. */
  let doubted: Move | null = $state(null);

  function forgoAttack(move: Move): void {
    if (controls.hasBattleToLose) doubted = move;
    else controls.make(move);
  }
</script>

<Dock>
  {#each shown as { place, card, monster } (place)}
    {#if card}<CardSummary {card} stats={monster?.face} />{/if}
  {/each}
  {#if direct !== undefined}
    <button class="opt" data-direct aria-pressed={draft.aim === direct} onclick={() => controls.takeUp(attacker)}>
      <Glyph name="direct" size={16} />{m.duel_aim_past_monsters()}
    </button>
  {/if}
  {#if draft.aim === undefined}<p class="gold mid">{m.duel_pick_target_hint()}</p>
  {:else if forgoesSummon}<small class="mid">{m.duel_forgoes_summon()}</small>{/if}
  {#snippet foot()}
    <IconButton fill icon="close" label={m.cancel()} onclick={() => controls.cancel()} />
    {#if turn !== undefined}
      <button class="btn" aria-label={m.duel_turn_to_defence()} data-verb={TURN} onclick={() => forgoAttack(turn)}>
        <Icon name="shield" size={16} />{#if effect === undefined}{m.duel_to_defence()}{/if}
      </button>
    {/if}
    {#if effect !== undefined}
      <button class="btn effect" data-verb={PLAY} onclick={() => forgoAttack(effect)}>
        <Icon name="play" size={14} />{m.duel_effect()}
      </button>
    {/if}
    <button class="btn go grow" disabled={draft.aim === undefined} onclick={() => controls.make(draft.aim)}>
      <Icon name="sword" size={16} />{m.duel_attack()}
    </button>
  {/snippet}
</Dock>
{#if doubted !== null}
  {const move = $derived(doubted)}
  <Confirm
    action={move === turn ? m.duel_turn_to_defence() : m.duel_use_effect()}
    text={m.table_defence_ends_battle()}
    onconfirm={() => controls.make(move)}
    onclose={() => (doubted = null)}
  />
{/if}

<style>
  .effect :global(svg) {
    color: var(--good);
  }
  .btn:has(+ .effect) {
    min-width: var(--tap);
  }
  /* Four buttons share the narrowest phone. */
  .btn:has(+ .effect),
  .effect,
  .effect + .btn {
    --button-sides: 9px;
    gap: var(--s1);
    padding-inline: var(--s2);
  }
</style>
