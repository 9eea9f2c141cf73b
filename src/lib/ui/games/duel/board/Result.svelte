<script lang="ts">
  import type { DuelTypes } from '$lib/games/duel/duel';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { BoardProps } from '$lib/ui/table/game-screen';
  import { totalOf } from '$lib/ui/table/standings';
  import { modeOf } from '../modes';

  let { live, view, chrome }: BoardProps<DuelTypes> = $props();
  const ENDINGS = { life: m.duel_by_life, deck: m.duel_by_deck, surrender: m.log_surrender };

  const { snapshot } = $derived(live);
  const winner = $derived(view.result?.winner ?? null);
  const takesNoSide = $derived(view.seat === null || !live.isOwn(view.seat));
  const won = $derived(winner !== null && (winner === view.seat || takesNoSide));
  const title = $derived.by(() => {
    if (chrome.verdict) return chrome.verdict.title;
    if (winner === null) return m.duel_draw();
    if (takesNoSide) return m.duel_winner({ name: live.nameOf(winner) });
    return won ? m.duel_victory() : m.duel_defeat();
  });
  const seats = $derived(view.seat === 1 ? [1, 0] : [0, 1]);
  const wins = $derived(seats.map((seat) => totalOf(snapshot.sheet, snapshot.seats[seat].member)));
  const mode = $derived(snapshot.ended && !live.isReplay ? modeOf(snapshot) : undefined);
</script>

<section class="col mid" data-testid="result" data-dock data-asks tabindex="-1" aria-label={title}>
  <h2 class={['row mid', { won }]}>
    {#if won}<Icon name="crown" size={28} />{/if}{title}
  </h2>
  <p class="muted">
    {#if chrome.verdict}{chrome.verdict.note}{:else}
      {winner === null ? m.duel_by_draw() : ENDINGS[view.result?.by ?? 'life']({ name: live.nameOf(1 - winner) })}
      {m.duel_lasted({ count: view.turn })}
    {/if}
  </p>
  {#if snapshot.length !== 1}
    <div class="score">
      <b class="clip">{live.nameOf(seats[0])}</b>
      <span class="num">{wins.join(' – ')}</span>
      <b class="clip">{live.nameOf(seats[1])}</b>
      {#if snapshot.ended}<small>{m.match_is_over()}</small>{:else if snapshot.length}<small>
          {m.duel_best_of({ count: snapshot.length })}
        </small>{/if}
    </div>
  {/if}
  <div class="col">
    {#if mode}<mode.Result {live} {view} {chrome} />{:else}{@render chrome.resultActions(m.duel_next())}{/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    z-index: 20;
    inset: auto 0 0 var(--dock-left, 0);
    justify-content: flex-start;
    gap: 10px;
    min-height: var(--dock-least);
    max-height: calc(100% - 52px);
    padding: var(--s4) var(--s3);
    overflow-y: auto;
    border-radius: var(--r-sheet) var(--r-sheet) 0 0;
    background: radial-gradient(60% 90px at 50% 0, #ffffff1a, #0000), var(--ink-1);
    box-shadow:
      0 -1px #ffffff26,
      0 -8px 20px #0008;
    animation: rise-in var(--m-sheet) var(--ease);
  }
  section > :global(:first-child) {
    margin-top: auto;
  }
  section > :global(:last-child) {
    margin-bottom: auto;
  }
  h2 {
    font-size: var(--t-hero);
    animation: pop-in var(--m-gather) var(--ease);
  }
  .won {
    color: var(--gold-hi);
  }
  p {
    margin-top: -6px;
  }
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
  }
  .num {
    font-size: 1.625rem;
  }
  small {
    grid-column: 1 / -1;
  }
</style>
