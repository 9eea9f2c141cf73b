<script lang="ts">
  import type { Snippet } from 'svelte';
  import { suggestFriend } from '$lib/bots/mighty/friend-call';
  import type { Move } from '$lib/games/game';
  import { ACE, DECK, JOKER, NO_TRUMP, mightyFor, rankOf, suitOf } from '$lib/games/mighty/cards';
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { FRIEND_FIRST, FRIEND_NONE, Kind, argumentOf, friendCard, kindOf } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import type { Controls } from '../controls.svelte';
  import Face from '../../cards/Face.svelte';
  import { isSecretSolo } from './friend-calls';
  import FriendPicker from './FriendPicker.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { trumpInForce } from '../trick-facts';
  import { cardText } from '../../words';

  let { live, view, controls }: { live: LiveTable<MightyTypes>; view: View; controls: Controls } = $props();

  let picking = $state(false);
  const trump = $derived(trumpInForce(view));
  const suggested = $derived(suggestFriend(view));
  const call = $derived(controls.friendCall ?? suggested);
  /** The highest trump that the declarer lacks or, with no trump, an ace. */
  const third = $derived(
    DECK.findLast(
      (card) =>
        (trump === NO_TRUMP ? rankOf(card) === ACE && card !== mightyFor(trump) : suitOf(card) === trump) &&
        !isSecretSolo(view, friendCard(card)),
    ),
  );
  const cards = $derived([
    { card: mightyFor(trump), name: m.mighty_card() },
    { card: JOKER, name: m.card_joker() },
    ...(third === undefined ? [] : [{ card: third, name: trump === NO_TRUMP ? m.an_ace() : m.top_trump() }]),
  ]);
  const isOther = $derived(![FRIEND_FIRST, FRIEND_NONE, ...cards.map(({ card }) => friendCard(card))].includes(call));
  const label = $derived.by(() => {
    if (call === FRIEND_FIRST) return m.call_first();
    if (call === FRIEND_NONE) return m.call_none();
    return m.call_button({
      friend: kindOf(call) === Kind.friendCard ? cardText(argumentOf(call)) : live.nameOf(argumentOf(call)),
    });
  });

  $effect(() => {
    controls.friendCall = call;
  });
</script>

{#snippet tile(move: Move, name: string, note: string, picture: Snippet)}
  <button class="opt" data-call={move} aria-pressed={call === move} onclick={() => (controls.friendCall = move)}>
    <span class="picture">{@render picture()}</span><b>{name}</b><small>
      {isSecretSolo(view, move) ? m.yours_a_solo() : move === suggested ? m.suggested() : note}
    </small>
  </button>
{/snippet}
{#snippet flag()}<Icon name="flag" size={20} />{/snippet}
{#snippet person()}<Icon name="person" size={20} />{/snippet}

<div class="tiles" role="group" aria-label={m.friend()}>
  {#each cards as { card, name } (card)}
    {#snippet face()}<Face {card} />{/snippet}
    {@render tile(friendCard(card), name, m.whoever_holds_it(), face)}
  {/each}
  {@render tile(FRIEND_FIRST, m.friend_first(), m.whoever_wins_it(), flag)}
  {@render tile(FRIEND_NONE, m.friend_none(), m.open_solo(), person)}
  <button class="opt" aria-pressed={isOther} aria-haspopup="dialog" onclick={() => (picking = true)}>
    <span class="picture"><Icon name="grid" size={20} /></span><b>{m.any_card()}</b><small>
      {isOther && call === suggested ? m.suggested() : m.pick_from_all()}
    </small>
  </button>
</div>
<button class="btn go" disabled={!live.myTurn} onclick={() => live.play(call)}><SuitText text={label} /></button>

{#if picking}
  <FriendPicker
    {view}
    picked={call}
    nameOf={(seat) => live.nameOf(seat)}
    onpick={(move) => (controls.friendCall = move)}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--s2);
  }
  .opt {
    flex-direction: column;
    gap: 1px;
    padding: 5px 2px;
  }
  .picture {
    display: flex;
    align-items: center;
    height: 22px;
    font-size: 14px;
  }
  b {
    font-size: min(0.8125rem, 18px);
  }
  small {
    font-size: min(var(--t-tag), 15px);
    font-weight: 500;
  }
  @media (max-height: 700px) {
    .picture {
      display: none;
    }
  }
</style>
