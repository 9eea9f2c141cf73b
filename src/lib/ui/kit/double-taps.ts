import { topDialog } from './modal.svelte';

/** Longer than the gap in a double tap, and shorter than it takes to read a new control and choose it. */
const DOUBLE_WITHIN_MS = 400;
/** For a press that a busy page gets only after the shield has gone. Shorter, so that one made as it goes counts. */
const LATE_DOUBLE_WITHIN_MS = 300;
/** How far a finger strays between the two. */
const REACH_PX = 28;
const CONTROLS = 'button, a, label, input, select, textarea, summary, dialog';
/** These do a thing once. Cards, steppers and switches are tapped again on purpose. */
const ACTS_ONCE = ':is(.btn, .item, a, [data-once] *):not([aria-pressed], [aria-checked], [aria-expanded], label)';

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  at: number;
}

function controlAt(x: number, y: number): Element | null {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
}

/**
 * Drops the second tap of a double tap, unless it is on the same control as the first and that may be repeated.
 * Only the spot under the finger is deaf: a tap anywhere else, a key and a screen reader are never held up.
 */
export function guardAgainstDoubleTaps(): void {
  // Lies on that spot, so that what is under it gets no hover, press or focus either.
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  shield.style.width = shield.style.height = `${2 * REACH_PX}px`;
  let first: Tap | null = null;
  let isDeaf = false;
  let press: (Tap & { isSecond: boolean }) | null = null;
  /** Null when the last tap is no longer watched. */
  let frame: number | null = null;

  function wouldStray({ x, y, control }: Tap): boolean {
    return (isDeaf ||= control?.matches(ACTS_ONCE) || controlAt(x, y) !== control);
  }

  function isShieldUp(): boolean {
    return shield.parentNode === (topDialog() ?? document.body);
  }

  function cover({ x, y }: Tap): void {
    // Outside a modal dialog it would be inert, and inside one it moves as that slides in.
    if (!isShieldUp()) (topDialog() ?? document.body).append(shield);
    const { left, top } = shield.getBoundingClientRect();
    shield.style.left = `${shield.offsetLeft + x - REACH_PX - left}px`;
    shield.style.top = `${shield.offsetTop + y - REACH_PX - top}px`;
  }

  function watch(tap: Tap): void {
    frame = null;
    if (performance.now() - tap.at >= DOUBLE_WITHIN_MS) return shield.remove();
    if (wouldStray(tap)) cover(tap);
    frame = requestAnimationFrame(() => watch(tap));
  }

  function dropIfStray(event: Event): boolean {
    if (!first || !press?.isSecond || !wouldStray(first)) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  /** While the shield is up it alone decides, so that no press is seen to reach its control and yet is dropped. */
  function isSecondPress({ clientX, clientY, timeStamp, target }: PointerEvent): boolean {
    if (!first) return false;
    if (isShieldUp()) return target === shield;
    const within = frame === null ? LATE_DOUBLE_WITHIN_MS : DOUBLE_WITHIN_MS;
    return timeStamp - first.at < within && Math.hypot(clientX - first.x, clientY - first.y) <= REACH_PX;
  }

  function onpointerdown(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    press = { x, y, at, isSecond: isSecondPress(event), control: controlAt(x, y) };
    dropIfStray(event);
  }

  function onclick(event: MouseEvent): void {
    if (!press || event.detail === 0) return;
    if (!dropIfStray(event)) {
      const tap = { ...press, at: event.timeStamp };
      [first, isDeaf] = [tap, false];
      if (frame !== null) cancelAnimationFrame(frame);
      shield.remove();
      // The shield is not seen, so the tap's own frame need not wait for its layout.
      frame = requestAnimationFrame(() => setTimeout(() => first === tap && watch(tap)));
    }
    // A label passes its click on, which is not another tap.
    press = null;
  }

  document.addEventListener('pointerdown', onpointerdown, true);
  document.addEventListener('mousedown', dropIfStray, true);
  document.addEventListener('click', onclick, true);
}
