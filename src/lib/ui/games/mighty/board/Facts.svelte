<script lang="ts">
  import type { Seat } from '$lib/games/game';
  import { HAND_SIZE } from '$lib/games/mighty/cards';
  import { FRIEND_FIRST, Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Face from '../cards/Face.svelte';
  import { finishedTricks } from './trick-facts';

  interface Props {
    view: View;
    contract: number;
    friendCall: number;
    /** Whether the finished trick is still on the table. */
    holding: boolean;
    nameOf: (seat: Seat) => string;
  }
  let { view, contract, friendCall, holding, nameOf }: Props = $props();
  const trick = $derived(
    Math.min(HAND_SIZE, holding ? Math.max(1, view.tricks.length) : finishedTricks(view).length + 1),
  );
</script>

<dl data-testid="facts">
  <div>
    <dt>{m.contract()}</dt>
    <dd class="contract"><Face bid={contract} /></dd>
  </div>
  <div class="friend">
    <dt>{m.friend()}</dt>
    <dd>
      {#if kindOf(friendCall) === Kind.friendCard}<Face card={argumentOf(friendCall)} />{/if}
      <b class={['clip', { gold: view.friend !== 'unknown' }]}>
        {#if view.friend === 'solo'}{m.solo()}{:else if view.friend !== 'unknown'}{nameOf(
            view.friend,
          )}{:else if friendCall === FRIEND_FIRST}{m.friend_first()}{:else}?{/if}
      </b>
    </dd>
  </div>
  <div>
    <dt>{m.trick()}</dt>
    <dd><span><b class="num">{trick}</b><span class="muted">/{HAND_SIZE}</span></span></dd>
  </div>
</dl>

<style>
  dl {
    display: flex;
    min-height: 48px;
    border-radius: var(--r-control);
    background: var(--ink-1);
    box-shadow: inset 0 0 0 1px #ffffff14;
  }
  div {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 1px;
    align-items: center;
    justify-content: center;
    padding: 2px 5px;
    white-space: nowrap;
  }
  div + div {
    border-left: 1px solid #ffffff14;
  }
  .friend {
    flex-shrink: 1;
    min-width: 0;
  }
  dt {
    color: var(--muted);
    font-size: min(var(--t-tag), 16px);
  }
  dd {
    display: flex;
    gap: 5px;
    align-items: center;
    max-width: 100%;
    min-height: 22px;
    font-size: min(0.8125rem, 18px);
  }
  .contract,
  .num {
    font-size: min(1.0625rem, 23px);
  }
</style>
