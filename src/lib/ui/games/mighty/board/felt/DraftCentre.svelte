<script lang="ts">
  import { TAKE_BLIND, TAKE_OPEN } from '$lib/games/mighty/moves';
  import { drafterOf } from '$lib/games/mighty/phases/draft';
  import { m } from '$lib/paraglide/messages';
  import PlayingCard from '../../cards/PlayingCard.svelte';
  import { cardNameIn } from '../../words';
  import type { Shown } from '../parts';
  import { seatsAtTable } from '../places';

  /** The two cards that have been drawn, and what the other seat did with its last two. */
  let { live, view }: Shown = $props();

  const other = $derived(seatsAtTable(view)[1]);
  const othersTake = $derived(view.takes.findLast((_, turn) => drafterOf(view.dealer, turn) === other));
</script>

<div class="draft col">
  {#if othersTake !== undefined}
    <span class="pill">
      {live.nameOf(other)}: {othersTake === TAKE_OPEN ? m.draft_took_open() : m.draft_took_blind()}
    </span>
  {/if}
  {#key view.takes.length}
    <div class={['drawn row', { theirs: view.toMove !== view.seat }]} data-once>
      <button
        disabled={!live.myTurn}
        aria-label={m.draft_open_card() + (view.offered === null ? '' : `: ${cardNameIn(view, view.offered)}`)}
        onclick={() => live.play(TAKE_OPEN)}
      >
        {#if view.offered === null}<i class="card-back"></i>{:else}<PlayingCard card={view.offered} />{/if}
      </button>
      <b class="or">{m.draft_or()}</b>
      <button disabled={!live.myTurn} aria-label={m.draft_hidden_card()} onclick={() => live.play(TAKE_BLIND)}>
        <i class="card-back"><b class="num" aria-hidden="true">?</b></i>
      </button>
    </div>
  {/key}
</div>

<style>
  .draft {
    --card: clamp(44px, min(22cqw, 24cqh), 120px);
    position: absolute;
    z-index: 3;
    inset: calc(var(--avatar) * 1.22 + 22px) 0 14px;
    gap: 2cqh;
    align-items: center;
    justify-content: center;
  }
  .pill {
    min-height: 20px;
    font-size: min(var(--t-small), 15px);
  }
  .drawn {
    gap: var(--s3);
    animation: pop-in var(--m-deal) var(--ease);
  }
  .theirs {
    opacity: 0.55;
  }
  .theirs .or {
    visibility: hidden;
  }
  button {
    border-radius: 0.11em;
    font-size: var(--card);
  }
  .card-back {
    display: grid;
    place-items: center;
    font-style: normal;
  }
  .num {
    font-size: 0.55em;
  }
</style>
