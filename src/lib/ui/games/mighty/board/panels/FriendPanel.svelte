<script lang="ts">
  import { suggestFriend } from '$lib/bots/mighty/friend-call';
  import type { Move } from '$lib/games/game';
  import { ACE, NO_TRUMP, mightyFor, rankOf, suitOf, type Card } from '$lib/games/mighty/cards';
  import { layoutOf } from '$lib/games/mighty/layout';
  import {
    FRIEND_FIRST,
    FRIEND_LAST,
    FRIEND_NONE,
    Kind,
    argumentOf,
    friendCard,
    kindOf,
  } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { calledCardText } from '../../words';
  import type { Controlled } from '../parts';
  import { trumpInForce } from '../trick-facts';
  import CallTile from './CallTile.svelte';
  import CardPicker from './CardPicker.svelte';
  import CardSign from './CardSign.svelte';
  import { isSecretSolo } from './friend-calls';
  import SeatPicker from './SeatPicker.svelte';

  let { live, view, controls }: Controlled = $props();

  const MOST_TILES = 8;
  const CALLS_WITHOUT_A_CARD = [
    { move: FRIEND_FIRST, icon: 'flag', name: m.friend_first, note: m.whoever_wins_it, label: m.call_first },
    { move: FRIEND_LAST, icon: 'clock', name: m.friend_last, note: m.whoever_wins_it, label: m.call_last },
    { move: FRIEND_NONE, icon: 'ban', name: m.friend_none, note: m.open_solo, label: m.call_none },
  ] as const;

  let picking: 'card' | 'seat' | null = $state(null);
  const trump = $derived(trumpInForce(view));
  const suggested = $derived(suggestFriend(view));
  const call = $derived(controls.call ?? suggested);
  const others = $derived(CALLS_WITHOUT_A_CARD.filter(({ move }) => view.legal.includes(move)));
  const bySeat = $derived(view.options.friendBySeat);
  /** The Mighty and the jokers, then the highest trumps that the declarer lacks or, with no trump, aces. */
  const cards = $derived.by(() => {
    const { deck, jokers } = layoutOf(view.options);
    const masters = [mightyFor(trump), ...jokers];
    const isNextBest = (card: Card): boolean =>
      (trump === NO_TRUMP ? rankOf(card) === ACE : suitOf(card) === trump) &&
      !masters.includes(card) &&
      !isSecretSolo(view, friendCard(card));
    const room = Math.min(3, MOST_TILES - others.length - Number(bySeat) - 1);
    const offered = [...masters, ...deck.filter(isNextBest).reverse()];
    return offered.filter((card) => view.legal.includes(friendCard(card))).slice(0, room);
  });
  const tiles = $derived(cards.length + others.length + Number(bySeat) + 1);
  const isSeat = $derived(kindOf(call) === Kind.friendSeat);
  const isOtherCard = $derived(kindOf(call) === Kind.friendCard && !cards.includes(argumentOf(call)));
  const label = $derived(
    others.find(({ move }) => move === call)?.label() ??
      m.call_button({ friend: isSeat ? live.nameOf(argumentOf(call)) : calledCardText(view, argumentOf(call)) }),
  );

  const pick = (move: Move): void => void (controls.call = move);
  const noteOn = (move: Move, usual: string): string =>
    isSecretSolo(view, move) ? m.yours_a_solo() : move === suggested ? m.suggested() : usual;

  $effect(() => {
    controls.call = call;
  });
</script>

<div class="tiles" style:--columns={tiles > 6 ? 4 : 3} role="group" aria-label={m.friend()}>
  {#each cards as card (card)}
    {const move = $derived(friendCard(card))}
    <CallTile
      {move}
      name={calledCardText(view, card)}
      note={noteOn(move, m.whoever_holds_it())}
      picked={call === move}
      onclick={() => pick(move)}
    >
      <CardSign {card} {trump} />
    </CallTile>
  {/each}
  <CallTile
    name={m.any_card()}
    note={isOtherCard && call === suggested ? m.suggested() : m.pick_from_all()}
    picked={isOtherCard}
    onclick={() => (picking = 'card')}
  >
    <Icon name="grid" size={20} />
  </CallTile>
  {#if bySeat}
    <CallTile name={m.a_player()} note={m.by_name()} picked={isSeat} onclick={() => (picking = 'seat')}>
      <Icon name="person" size={20} />
    </CallTile>
  {/if}
  {#each others as { move, icon, name, note } (move)}
    <CallTile {move} name={name()} note={noteOn(move, note())} picked={call === move} onclick={() => pick(move)}>
      <Icon name={icon} size={20} />
    </CallTile>
  {/each}
</div>
<button class="btn go" disabled={!live.myTurn} onclick={() => live.play(call)}><SuitText text={label} /></button>

{#if picking === 'card'}
  <CardPicker
    {view}
    help={m.own_cards_are_dashed()}
    ownNote={m.yours_a_solo()}
    moveFor={friendCard}
    picked={call}
    onpick={pick}
    onclose={() => (picking = null)}
  />
{:else if picking === 'seat'}
  <SeatPicker {live} {view} picked={call} onpick={pick} onclose={() => (picking = null)} />
{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--s2);
  }
</style>
