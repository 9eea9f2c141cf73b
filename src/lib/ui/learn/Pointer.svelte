<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import { isFocusLost, isKeyboardInUse } from '../app/input-kind';

  /** Rings whatever `find` gives and, if it is a button, sets an arrow at it, following it as the board changes. */
  let { find }: { find: () => Element | null } = $props();

  const LOOK_EVERY_MS = 80;
  const ARROW = 26;
  const WIDE = 140;
  /** In a fan, this much of a card's left is never covered. */
  const CARD_STRIP = 44;

  let arrow: HTMLElement;
  let target: Element | null = $state.raw(null);
  let spot = $state.raw({ x: 0, y: 0 });
  const control = $derived.by(() => (target instanceof HTMLButtonElement ? target : null));

  /** The focus goes with the arrow, but not for someone who is going their own way. */
  let isFollowed = true;

  function onclickcapture({ target: tapped }: MouseEvent): void {
    isFollowed = tapped instanceof Element && tapped.closest('[data-pointed], [data-testid=coach]') !== null;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Tab' || key.startsWith('Arrow')) isFollowed = false;
  }

  function look(): void {
    const found = find();
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    target = dialog && !dialog.contains(found) ? null : (found ?? null);
    if (!control) return;
    const { left, right, top, width } = control.getBoundingClientRect();
    const strip = control.matches('[data-card]') ? Math.min(CARD_STRIP, width) : width;
    // At a wide button it stands in the corner, clear of the words above.
    const [x, y] = width > WIDE ? [right - ARROW / 1.5, top - ARROW / 2] : [left + strip / 2, top - ARROW];
    if (x !== spot.x || y !== spot.y) spot = { x, y };
  }

  $effect(() => {
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const pointed = target;
    if (!pointed) return undefined;
    pointed.setAttribute('data-pointed', '');
    return () => pointed.removeAttribute('data-pointed');
  });

  $effect(() => {
    if (!control) return undefined;
    const popover = arrow;
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (isFollowed ? isKeyboardInUse() : isFocusLost()) control.focus({ preventScroll: true });
    // As a popover it lies over an open card too. An older browser shows the ring alone.
    popover.showPopover?.();
    return () => {
      if (popover.isConnected) popover.hidePopover?.();
    };
  });
</script>

<svelte:window {onclickcapture} {onkeydown} />

<div bind:this={arrow} popover="manual" style:translate="{spot.x}px {spot.y}px" aria-hidden="true">
  <svg width={ARROW} height={ARROW} viewBox="0 0 24 24">
    <path d="M8 2h8v9h6L12 22 2 11h6z" />
  </svg>
</div>
<p class="unseen" aria-live="polite">
  {control ? m.learn_points_at({ name: control.getAttribute('aria-label') ?? control.textContent }) : ''}
</p>

<style>
  div {
    display: none;
    inset: 0 auto auto -13px;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }
  div:popover-open {
    display: block;
  }
  svg {
    display: block;
    fill: #5ff2ff;
    stroke: var(--ink-0);
    stroke-width: 2;
    stroke-linejoin: round;
    animation: nudge 450ms ease-in-out 8 alternate;
  }
  :global([data-testid='table'] [data-pointed]:not(:focus-visible)) {
    outline: 3px solid #5ff2ff;
    outline-offset: 0;
  }
  :global([data-testid='table'] [data-pointed]:not(button, :focus-visible)) {
    outline-width: 2px;
    outline-offset: 1px;
    border-radius: var(--r-card);
  }
  @keyframes nudge {
    to {
      transform: translateY(-6px);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    svg {
      animation: none;
    }
  }
</style>
