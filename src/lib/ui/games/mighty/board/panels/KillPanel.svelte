<script lang="ts">
  import type { Move } from '$lib/games/game';
  import { isJoker, mightyFor, rankOf, suitOf, type Card } from '$lib/games/mighty/cards';
  import { argumentOf, kill } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { calledCardText } from '../../words';
  import type { Controlled } from '../parts';
  import CallTile from './CallTile.svelte';
  import CardPicker from './CardPicker.svelte';
  import CardSign from './CardSign.svelte';

  let { live, view, controls }: Controlled = $props();

  const OFFERED = 3;

  let isPicking = $state(false);
  const trump = $derived(controls.trumpIn(view));

  /** A dead seat's cards go to the pool, from which the declarer draws. So it names what it would like to have. */
  function worthOf(card: Card): number {
    if (card === mightyFor(trump)) return 100;
    return isJoker(card) ? 50 : rankOf(card) + (suitOf(card) === trump ? 4.5 : 0);
  }

  const cards = $derived(
    view.legal
      .map(argumentOf)
      .filter((card) => !view.hand.includes(card))
      .sort((a, b) => worthOf(b) - worthOf(a))
      .slice(0, OFFERED),
  );
  const call = $derived(controls.call !== null && view.legal.includes(controls.call) ? controls.call : kill(cards[0]));
  const pick = (move: Move): void => void (controls.call = move);

  $effect(() => pick(call));
</script>

<p class="mid muted">{m.kill_help()}</p>
<div class="row" role="group" aria-label={m.prompt_kill()}>
  {#each cards as card (card)}
    <CallTile
      move={kill(card)}
      name={calledCardText(view, card)}
      note=""
      picked={call === kill(card)}
      onclick={() => pick(kill(card))}
    >
      <CardSign {card} {trump} />
    </CallTile>
  {/each}
  <CallTile name={m.any_card()} note="" picked={!cards.includes(argumentOf(call))} onclick={() => (isPicking = true)}>
    <Icon name="grid" size={20} />
  </CallTile>
</div>
<button class="btn go" disabled={!live.myTurn} onclick={() => live.play(call)}>
  <SuitText text={m.kill_button({ card: calledCardText(view, argumentOf(call)) })} />
</button>

{#if isPicking}
  <CardPicker
    {view}
    help={m.kill_picker_help()}
    ownNote={m.kill_miss()}
    moveFor={kill}
    picked={call}
    onpick={pick}
    onclose={() => (isPicking = false)}
  />
{/if}

<style>
  p {
    font-size: min(var(--t-small), 16px);
  }
</style>
