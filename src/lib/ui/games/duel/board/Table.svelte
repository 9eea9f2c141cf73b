<script lang="ts">
  import type { DuelEvent } from '$lib/games/duel/events';
  import { END, PLAY, placeOf, verbOf } from '$lib/games/duel/moves';
  import type { Move, Seat } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import Sheet from '$lib/ui/kit/Sheet.svelte';
  import type { Chrome } from '$lib/ui/table/game-screen';
  import AttackDock from './docks/AttackDock.svelte';
  import Centre from './Centre.svelte';
  import type { Controls } from './controls.svelte';
  import Field from './Field.svelte';
  import { forecast } from './forecast';
  import Hand from './Hand.svelte';
  import Log from './Log.svelte';
  import OpenedCard from './OpenedCard.svelte';
  import PickDock from './docks/PickDock.svelte';
  import PileSheet from './PileSheet.svelte';
  import PlayerBar from './PlayerBar.svelte';
  import RespondDock from './docks/RespondDock.svelte';
  import Result from './Result.svelte';
  import { seenAt } from './seen';

  let { controls, chrome, events }: { controls: Controls; chrome: Chrome; events: DuelEvent[] } = $props();
  const { view, live, near, draft, legal } = $derived(controls);
  let sheet: 'log' | Seat | null = $state(null);

  const dock = $derived.by(() => {
    if (live.snapshot.result && !live.holding) return 'result';
    if (draft.casting) return 'pick';
    if (legal.length > 0 && view.question === 'respond') return controls.passesUnasked ? null : 'respond';
    return controls.candidates.length > 0 ? 'pick' : draft.attacker === undefined ? null : 'attack';
  });
  const outcome = $derived(
    draft.attacker === undefined || draft.aim === undefined
      ? null
      : forecast(view, draft.attacker, controls.targetOf(draft.aim)),
  );
  const damage = $derived(outcome?.damage ?? 0);
  const isSpellPlayed = (move: Move): boolean =>
    verbOf(move) === PLAY && seenAt(view, placeOf(move))?.card?.type !== 'monster';
  const allDone = $derived(legal.includes(END) && legal.every((move) => move === END || isSpellPlayed(move)));
</script>

<div
  class={['table', { spells: view.options.spellZones > 0, open: chrome.openCards }]}
  style:--columns={Math.max(view.options.monsterZones, view.options.spellZones)}
>
  <div class="far">
    <PlayerBar {controls} seat={1 - near} atStake={Math.max(0, damage)} ongrave={() => (sheet = 1 - near)}>
      {@render chrome.corner()}{@render chrome.menuButton()}
    </PlayerBar>
  </div>
  <Field {controls}>
    <Centre
      {controls}
      {events}
      {outcome}
      docked={dock === 'respond' || dock === 'pick'}
      onlog={() => (sheet = 'log')}
      autoplay={chrome.autoplay}
    />
  </Field>
  <div class="near" inert={dock !== null}>
    <PlayerBar {controls} seat={near} atStake={Math.max(0, -damage)} ongrave={() => (sheet = near)}>
      {#if view.seat !== null && !live.isReplay}<button
          class={['btn sm', { go: allDone }]}
          disabled={!legal.includes(END)}
          onclick={() => controls.make(END)}
        >
          {m.duel_end_turn()}
        </button>
      {/if}
    </PlayerBar>
    {#if chrome.openCards}{@render chrome.openCards()}{:else}<Hand {controls} />{/if}
  </div>
  {#key view.publicMoves}
    {#if dock === 'respond'}<RespondDock {controls} />
    {:else if dock === 'pick'}<PickDock {controls} />
    {:else if dock === 'result'}<Result {live} {view} {chrome} />
    {:else if draft.attacker !== undefined}<AttackDock {controls} attacker={draft.attacker} />{/if}
  {/key}
</div>
{#if controls.opened}<OpenedCard {controls} {...controls.opened} />{/if}
{#if sheet === 'log'}
  <Sheet title={m.duel_log()} onclose={() => (sheet = null)}><Log {controls} {events} /></Sheet>
{:else if sheet !== null}
  <PileSheet {controls} seat={sheet} onclose={() => (sheet = null)} />
{/if}

<style>
  /* Every size follows --w, the width of a card on the field: as large as the width and the height both allow. */
  .table {
    --gap: clamp(6px, 1.3cqh, 12px);
    --rows: 2.84;
    --across: calc((100cqw - 12px) / (var(--columns) * 1.09 - 0.09));
    --w: min(var(--across), (100cqh - var(--bars, 172px) - 6 * var(--gap)) / (var(--rows) + 1.5), 120px);
    /* Where height is short a card on the field keeps the width that its name needs. */
    --zone-width: min(var(--across), max(var(--w), 57px));
    --zone-height: calc(var(--w) * 1.42);
    --hand-card: clamp(52px, (100cqh - 220px - 6 * var(--gap) - var(--rows) * var(--w)) / 1.42, 92px);
    --hand-width: 100cqw;
    --dock-least: calc(var(--hand-card) * 1.42 + 76px);
    --dock-most: calc(50cqh + var(--hand-card) * 0.71 - 22px);
    position: relative;
    display: grid;
    grid-template: 'far' auto 'field' minmax(0, 1fr) 'near' auto / minmax(0, 1fr);
    height: 100%;
  }
  .spells {
    --rows: 4.56;
  }
  /* A replay's two open hands are taller than one. */
  .open {
    --bars: 212px;
  }
  .far {
    grid-area: far;
  }
  .near {
    grid-area: near;
    align-self: end;
    padding-top: 2px;
  }
  .btn {
    margin-right: 2px;
    padding-inline: var(--s3);
  }
  @container (min-width: 480px) {
    .table {
      --w: min(var(--across), (100cqh - 215px - 6 * var(--gap)) / (var(--rows) + 1.5), 120px);
    }
  }
  /* The spell rows are already as low as a finger allows, so the gaps and the monsters give way. */
  @container (max-height: 520px) and (max-width: 559px) {
    .spells {
      --gap: 3px;
      --w: min(var(--across), (100cqh - var(--bars, 172px) - 165px - 6 * var(--gap)) / 2.84, 51px);
    }
    .open.spells {
      --gap: 2px;
      --bars: 194px;
    }
  }
  @container (max-height: 480px) and (max-width: 559px) {
    .spells {
      --keywords-top: -5px;
      --field-second-stat: none;
    }
  }
  /* A phone on its side: the field on the left, and the players beside it. */
  @container (max-height: 480px) and (min-width: 560px) {
    .table {
      --gap: 5px;
      --hand-width: max(290px, 44cqw);
      --hand-card: clamp(52px, 22cqh, 84px);
      --across: calc((100cqw - var(--hand-width) - 12px) / (var(--columns) * 1.09 - 0.09));
      --w: min(var(--across), (100cqh - 81px) / var(--rows));
      --dock-left: calc(100cqw - var(--hand-width));
      --dock-most: calc(100cqh - 52px);
      grid-template: 'field far' auto 'field near' minmax(0, 1fr) / minmax(0, 1fr) var(--hand-width);
    }
  }
</style>
