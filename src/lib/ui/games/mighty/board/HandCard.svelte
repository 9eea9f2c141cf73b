<script lang="ts">
  import { untrack } from 'svelte';
  import { suitOf } from '$lib/games/mighty/cards';
  import type { TrickRules } from '$lib/games/mighty/phases/tricks';
  import { writeCard } from '$lib/games/mighty/notation';
  import { m } from '$lib/paraglide/messages';
  import type { Spot } from './hand-layout';
  import { keepFocus } from './panels/keep-focus';
  import PlayingCard, { type Tab } from '../cards/PlayingCard.svelte';
  import { cardNameIn } from '../words';

  interface Props {
    spot: Spot;
    index: number;
    rules: TrickRules;
    lifted: boolean;
    /** It is the player's turn, and the card may not be played. */
    barred: boolean;
    /** Whether the player is being asked for a card, and this one will do. */
    asks: boolean;
    /** Takes the place of the card's own tab. */
    tab: Tab | null;
    ontap: () => void;
    /** Given while the card may be dragged to the table. */
    ondrop?: () => void;
  }
  let { spot, index, rules, lifted, barred, asks, tab, ontap, ondrop }: Props = $props();

  const DRAG_STARTS = 12;
  const DRAG_PLAYS = 70;

  const dealtAfter = untrack(() => `calc(${index} * var(--m-stagger))`);
  const card = $derived(spot.card);
  const isMighty = $derived(card === rules.mighty);
  const isTrump = $derived(suitOf(card) === rules.trump);
  const ownTab: Tab | null = $derived(
    isMighty
      ? { text: m.mighty_card(), tone: 'mighty' }
      : card === rules.killer || card === rules.redKiller
        ? { text: m.killer_card(), tone: 'killer' }
        : null,
  );
  const label = $derived(
    [cardNameIn(rules, card), ownTab?.text, isTrump && m.trump(), tab?.text, barred && m.not_playable()]
      .filter(Boolean)
      .join(', '),
  );

  let grip: { x: number; y: number } | null = null;
  let drag: { x: number; y: number } | null = $state(null);
  let wasDragged = false;
  let dealing = $state(true);

  function tap(event: MouseEvent): void {
    if (wasDragged && event.detail > 0) wasDragged = false;
    else ontap();
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }): void {
    wasDragged = false;
    grip = ondrop ? { x: event.clientX, y: event.clientY } : null;
    if (grip) event.currentTarget.setPointerCapture(event.pointerId);
  }

  function pull(event: PointerEvent): void {
    if (!grip) return;
    const moved = { x: event.clientX - grip.x, y: event.clientY - grip.y };
    if (drag || moved.y < -DRAG_STARTS) drag = moved;
  }

  function release(event: PointerEvent): void {
    wasDragged = drag !== null;
    if (event.type === 'pointerup' && drag && drag.y < -DRAG_PLAYS) ondrop?.();
    grip = drag = null;
  }
</script>

<button
  data-card={writeCard(card)}
  data-playable={ondrop !== undefined}
  data-asks={asks || undefined}
  class={{ dealing, lifted, dimmed: barred, dragged: drag }}
  style:animation-delay={dealtAfter}
  style:transform="translate({spot.x + (drag?.x ?? 0)}px, {spot.y + (drag?.y ?? 0)}px) rotate({spot.degrees}deg)"
  aria-label={label}
  aria-pressed={lifted}
  onanimationend={() => (dealing = false)}
  onclick={tap}
  onmousedown={keepFocus}
  onpointerdown={grab}
  onpointermove={pull}
  onpointerup={release}
  onpointercancel={release}
>
  <PlayingCard {card} mighty={isMighty} trump={isTrump} lit={lifted} tab={tab ?? ownTab} />
</button>

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: calc(var(--card) * 0.11);
    touch-action: none;
    transition:
      transform var(--m-play) var(--ease),
      translate var(--m-lift) var(--ease);
    will-change: transform;
  }
  /* Left on a card, even a finished animation would keep its later moves on the main thread. */
  .dealing {
    animation: deal var(--m-deal) var(--ease) backwards;
  }
  .lifted {
    translate: 0 calc(var(--card) * -0.22);
  }
  /* Keeps the place where the card was under the finger, for the second tap. */
  .lifted::after {
    content: '';
    position: absolute;
    inset: 100% 0 calc(var(--card) * -0.22);
  }
  .dimmed {
    translate: 0 7px;
  }
  /* A veil, since a filter would be worked out again in every frame. */
  .dimmed::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #00000057;
  }
  .dragged {
    z-index: 20;
    transition: none;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(calc(50cqw - 50%), -220px) scale(0.55) rotate(-20deg);
    }
  }
  /* On a phone's side the hand stands on the edge of the screen. */
  @media (max-height: 480px) {
    .dimmed {
      translate: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .dealing {
      animation-name: fade-in;
    }
  }
</style>
