<script lang="ts">
  import { mightyFor } from '$lib/games/mighty/cards';
  import { layoutOf } from '$lib/games/mighty/layout';
  import { FRIEND_FIRST, FRIEND_LAST, Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Face from '../../cards/Face.svelte';
  import type { Shown } from '../parts';
  import { finishedTricks, trumpInForce } from '../trick-facts';

  /** `holding`: the finished trick is still on the table. */
  let { live, view, holding }: Shown & { holding: boolean } = $props();

  const { tricks } = $derived(layoutOf(view.options));
  const trick = $derived(Math.min(tricks, holding ? Math.max(1, view.tricks.length) : finishedTricks(view).length + 1));
  const call = $derived(view.friendCall);
  const friend = $derived.by(() => {
    if (view.friend !== 'unknown') return view.friend === 'solo' ? m.solo() : live.nameOf(view.friend);
    return call === FRIEND_FIRST ? m.friend_first() : call === FRIEND_LAST ? m.friend_last() : '?';
  });
</script>

<dl data-testid="facts">
  <div>
    <dt>{m.contract()}</dt>
    <dd class="contract"><Face bid={view.contract ?? 0} /></dd>
  </div>
  {#if call !== null}
    {const card = $derived(kindOf(call) === Kind.friendCard ? argumentOf(call) : null)}
    <div class="friend">
      <dt>{card === mightyFor(trumpInForce(view)) ? m.mighty_friend() : m.friend()}</dt>
      <dd>
        {#if card !== null}<Face {card} jokers={view.options.jokers} />{/if}
        <b class={['clip', { gold: view.friend !== 'unknown' }]}>{friend}</b>
      </dd>
    </div>
  {/if}
  <div>
    <dt>{m.trick()}</dt>
    <dd><span><b class="num">{trick}</b><span class="muted">/{tricks}</span></span></dd>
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
