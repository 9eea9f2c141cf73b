<script lang="ts">
  import { SUMMON, TURN, verbOf, type Place } from '$lib/games/duel/moves';
  import { m } from '$lib/paraglide/messages';
  import Confirm from '$lib/ui/kit/Confirm.svelte';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import CardSummary from '../../card/CardSummary.svelte';
  import type { Controls } from '../controls.svelte';
  import Dock from './Dock.svelte';
  import { seenAt } from '../seen';

  let { controls, attacker }: { controls: Controls; attacker: Place } = $props();
  const { view, draft } = $derived(controls);
  const target = $derived(draft.aim === undefined ? null : controls.targetOf(draft.aim));
  const shown = $derived([attacker, target].flatMap((place) => (place === null ? [] : (seenAt(view, place) ?? []))));
  const [turn] = $derived(controls.movesOf(attacker, TURN));
  const forgoesSummon = $derived(
    !view.options.mainAfterBattle && controls.legal.some((move) => verbOf(move) === SUMMON),
  );
  let asking = $state(false);

  function defend(): void {
    if (view.phase === 'battle') asking = true;
    else controls.make(turn);
  }
</script>

<Dock>
  {#each shown as { place, card, monster } (place)}
    {#if card}<CardSummary {card} stats={monster?.face} />{/if}
  {/each}
  {#if draft.aim === undefined}<p class="gold mid">{m.duel_pick_target_hint()}</p>
  {:else if forgoesSummon}<small class="mid">{m.duel_forgoes_summon()}</small>{/if}
  {#snippet foot()}
    <IconButton fill icon="close" label={m.cancel()} onclick={() => controls.cancel()} />
    {#if turn !== undefined}
      <button class="btn" aria-label={m.duel_turn_to_defence()} onclick={defend}>
        <Icon name="shield" size={16} />{m.duel_to_defence()}
      </button>
    {/if}
    <button class="btn go grow" disabled={draft.aim === undefined} onclick={() => controls.make(draft.aim)}>
      <Icon name="sword" size={16} />{m.duel_attack()}
    </button>
  {/snippet}
</Dock>
{#if asking}
  <Confirm
    action={m.duel_turn_to_defence()}
    text={m.table_defence_ends_battle()}
    onconfirm={() => controls.make(turn)}
    onclose={() => (asking = false)}
  />
{/if}
