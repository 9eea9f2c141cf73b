import type { Attachment } from 'svelte/attachments';
import { ATTACK, type Place } from '$lib/games/duel/moves';
import type { Move } from '$lib/games/game';
import type { Controls } from './controls.svelte';

const HOLD_MS = 450;
const DRAG_PX = 12;

/** The attack that a pointer stands for: on a target, or anywhere well above the attacker if it is direct. */
function attackAt(controls: Controls, { clientX, clientY }: PointerEvent, from: DOMRect): Move | undefined {
  const under = document.elementsFromPoint(clientX, clientY).map((element) => element.getAttribute('data-place'));
  return controls.attacks.find((attack) => {
    const target = controls.targetOf(attack);
    return target === null ? clientY < from.top - from.height / 2 : under.includes(String(target));
  });
}

/** A tap on a card is the controls' to read, a hold opens the card, and a drag attacks with it. */
export function gestures(controls: Controls, place: Place): Attachment<HTMLElement> {
  return (element) => {
    const stop = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hear: (event: HTMLElementEventMap[Name]) => void,
    ): void => element.addEventListener(name, hear, { signal: stop.signal });
    let start: PointerEvent | null = null;
    let became: 'hold' | 'drag' | null = null;
    let pressedAt = 0;
    let frame = 0;

    const awaitHold = (now: number): void => {
      if (now - pressedAt < HOLD_MS) return void (frame = requestAnimationFrame(awaitHold));
      became = 'hold';
      controls.open(place);
    };
    const release = (): void => {
      start = null;
      cancelAnimationFrame(frame);
    };

    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      release();
      [start, became, pressedAt] = [event, null, performance.now()];
      frame = requestAnimationFrame(awaitHold);
      element.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      if (!start || became === 'hold') return;
      if (!became && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PX) return;
      cancelAnimationFrame(frame);
      if (controls.isPicking || controls.movesOf(place, ATTACK).length === 0) return;
      became = 'drag';
      controls.draft = { attacker: place };
      controls.draft = { attacker: place, aim: attackAt(controls, event, element.getBoundingClientRect()) };
    });
    on('pointerup', () => {
      if (start && became === 'drag') {
        controls.make(controls.draft.aim);
        controls.cancel();
      }
      release();
    });
    on('pointercancel', release);
    on('click', ({ detail }) => {
      if (!became || detail === 0) controls.tap(place);
      became = null;
    });
    on('contextmenu', (event) => {
      event.preventDefault();
      controls.open(place);
    });
    on('pointerenter', () => (controls.pointedAt = place));
    on('focus', () => (controls.pointedAt = place));
    return () => {
      release();
      stop.abort();
    };
  };
}

const DIRECTIONS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Moves the focus to the nearest button that lies the way of an arrow key. */
export function followArrowKey(event: KeyboardEvent, within: HTMLElement): void {
  const [direction, focused] = [DIRECTIONS[event.key], document.activeElement];
  const start = focused === document.body ? within.querySelector('[data-rest]') : focused;
  if (!direction || !start || start.closest('dialog, input, textarea')) return;
  const centre = (element: Element): number[] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [fromX, fromY] = centre(start);
  let nearest: { button: HTMLElement; cost: number } | null = null;
  for (const button of within.querySelectorAll<HTMLElement>('button:enabled:not([inert] *)')) {
    const [x, y] = centre(button);
    const ahead = (x - fromX) * direction[0] + (y - fromY) * direction[1];
    const aside = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
    const cost = ahead + (direction[0] ? 6 : 0.6) * aside;
    if (button.offsetWidth > 0 && ahead > 20 && cost < (nearest?.cost ?? Infinity)) nearest = { button, cost };
  }
  nearest?.button.focus();
  event.preventDefault();
}
