/**
 * Cards, panels and pages come and go under the focus. This puts it back on something real, for a player who uses keys.
 * A table marks what wants an answer with `data-asks`, and where to wait meanwhile with `data-rest`.
 */

import { topDialog } from '../kit/modal.svelte';
import { isKeyboardInUse } from './input-kind';

const CONTROL = ':is(a[href], button, input, select, textarea, summary):not(:disabled, [inert] *)';

/** The last element that had the focus, and then its ancestors: for each dialog, and for the page under them. */
const trails = new WeakMap<Element, Element[]>();
let isTabbing = false;
/** Where the focus was put for want of better. A better place may yet appear, as a page loads. */
let makeshift: Element | null = null;
let frame = 0;

const isUsable = (element: Element): boolean =>
  element.isConnected && !element.matches(':disabled, [inert], [inert] *') && element.getClientRects().length > 0;

function remember(focused: Element | null): void {
  if (!focused || focused === document.body) return;
  const trail = [];
  for (let element: Element | null = focused; element; element = element.parentElement) trail.push(element);
  trails.set(focused.closest('dialog') ?? document.body, trail);
}

function firstUsable(scope: Element, selector: string): Element | undefined {
  return [...scope.querySelectorAll(selector)].find(isUsable);
}

function successorIn(scope: Element): Element | undefined {
  const [last, ...ancestors] = trails.get(scope) ?? [];
  // Tab leaves the page for the browser's own controls, and must be let go.
  if (last && isUsable(last)) return isTabbing ? undefined : last;
  const marked = firstUsable(scope, '[data-asks]') ?? firstUsable(scope, '[data-rest]');
  const neighbours = ancestors.filter((ancestor) => ancestor.isConnected && ancestor.closest('main, dialog'));
  return (
    marked ??
    neighbours.map((ancestor) => firstUsable(ancestor, CONTROL)).find(Boolean) ??
    firstUsable(scope, 'h1') ??
    firstUsable(scope, CONTROL)
  );
}

function check(): void {
  const focused = document.activeElement ?? document.body;
  if (!isKeyboardInUse() || !document.hasFocus()) return;
  const scope = topDialog() ?? document.body;
  const isLost = focused === document.body || focused.matches(':disabled, [inert], [inert] *');
  const isIdle = focused === makeshift || focused.matches('[data-rest]:not([data-asks]), h1');
  const next = isLost ? successorIn(scope) : isIdle ? firstUsable(scope, '[data-asks]') : undefined;
  if (!(next instanceof HTMLElement)) return;
  makeshift = next.matches('[data-asks]') || next === trails.get(scope)?.[0] ? null : next;
  if (!next.matches(`${CONTROL}, [tabindex]`)) next.tabIndex = -1;
  next.focus({ preventScroll: !next.matches(CONTROL) });
}

function checkSoon(): void {
  cancelAnimationFrame(frame);
  // A finger or a mouse needs no focus, and moving it costs a layout.
  if (isKeyboardInUse()) frame = requestAnimationFrame(check);
}

export function watchFocus(): void {
  addEventListener('keydown', ({ key }) => ([isTabbing, makeshift] = [key === 'Tab', null]), true);
  addEventListener('click', () => (isTabbing = false), true);
  addEventListener('focusin', () => remember(document.activeElement));
  addEventListener('focusout', checkSoon);
  addEventListener('focus', checkSoon);
  new MutationObserver(checkSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'inert', 'open', 'data-asks'],
  });
  remember(document.activeElement);
  checkSoon();
}
