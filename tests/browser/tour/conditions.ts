import type { CDPSession, Page } from '@playwright/test';
import { stillness } from '../support/access';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

interface Condition {
  name: string;
  width: number;
  height: number;
  /** The browser's font size, where 16 is usual. */
  fontSize?: number;
  insets?: Partial<typeof NO_INSETS>;
}

const CONDITIONS: Condition[] = [
  { name: 'large-text', width: 360, height: 740, fontSize: 32 },
  { name: 'zoomed-laptop', width: 640, height: 360 },
  { name: 'landscape-notch', width: 740, height: 360, insets: { left: 44, right: 44, bottom: 21 } },
  { name: 'small-landscape', width: 568, height: 320 },
  { name: 'upright-notch', width: 360, height: 740, insets: { top: 47, bottom: 34 } },
];

/** The insets last only as long as the session that set them. */
const sessions = new WeakMap<Page, CDPSession>();

async function impose(page: Page, { width, height, fontSize = 16, insets }: Omit<Condition, 'name'>) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await page.setViewportSize({ width, height });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { ...NO_INSETS, ...insets } });
  await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), fontSize);
  await stillness(page);
}

/** The words and controls that no scrolling brings whole into the safe area, and words that spill out of their button. */
function findMisfits(insets: typeof NO_INSETS) {
  type Box = { left: number; right: number; top: number; bottom: number };
  const SLACK = 3;
  const LEAST_WINDOW = 60;
  const scope = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const safe = { ...insets, right: innerWidth - insets.right, bottom: innerHeight - insets.bottom };
  const fitsAcross = (box: Box, frame: Box) => box.left > frame.left - SLACK && box.right < frame.right + SLACK;
  const fitsDown = (box: Box, frame: Box) => box.top > frame.top - SLACK && box.bottom < frame.bottom + SLACK;

  function faultOf(found: Box, parent: Element) {
    let box = { left: found.left, right: found.right, top: found.top, bottom: found.bottom };
    for (let frame: Element | null = parent; frame && frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, position, flexDirection } = getComputedStyle(frame);
      const edges = frame.getBoundingClientRect();
      const { left, right, top, bottom } = edges;
      // Folded away on purpose, for a screen reader alone.
      if (overflowY === 'hidden' && edges.height <= 1) return null;
      const scrollsDown = overflowY === 'auto' && frame.scrollHeight > frame.clientHeight + SLACK;
      const isStrip = overflowX === 'auto' && !scrollsDown;
      if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') box = { left, right, top, bottom };
      else if (isStrip && !frame.matches('.body, main'))
        box = {
          ...box,
          left: Math.max(left, Math.min(box.left, right)),
          right: Math.min(right, Math.max(box.right, left)),
        };
      if (scrollsDown && edges.height < LEAST_WINDOW) return 'scrolls in a slit';
      // A list that grows from its foot scrolls upwards from there.
      const isPastStart = flexDirection === 'column-reverse' || box.top + frame.scrollTop > top - SLACK;
      if (scrollsDown && isPastStart) box = { ...box, top: top + 1, bottom: top + 2 };
      if ((overflowX !== 'visible' || frame.matches('.btn, .opt')) && !fitsAcross(box, edges)) return 'cut at the side';
      if (overflowY !== 'visible' && !fitsDown(box, edges)) return 'cut above or below';
      if (position === 'fixed') break;
    }
    return fitsAcross(box, safe) && fitsDown(box, safe) ? null : 'outside the safe area';
  }

  const misfits = new Set<string>();
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement!;
    const element = node instanceof Element ? node : parent;
    const isWanted =
      node instanceof Element ? node.matches('button, a, input, select, textarea') : node.textContent!.trim();
    // A card's face is a picture, and the cards of a hand lean out of their row.
    const isPicture = element.closest(
      '.unseen, #svelte-announcer, [aria-hidden=true], [role=img], [inert], svg, option, textarea *, [data-card] *, .zone button *',
    );
    if (!isWanted || isPicture || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = (node instanceof Element ? node : range).getBoundingClientRect();
    const fault = box.width > 0 && faultOf(box, parent);
    if (fault) misfits.add(`${fault}: ${(element.ariaLabel ?? node.textContent!).trim().slice(0, 40)}`);
  }
  return [...misfits];
}

/** Puts the screen as it stands under each condition in turn, and then back. Gives what does not fit. */
export async function misfitsUnderConditions(page: Page, look?: (condition: string) => Promise<unknown>) {
  const usual = page.viewportSize()!;
  const faults: string[] = [];
  for (const { name, ...condition } of CONDITIONS) {
    await impose(page, condition);
    const misfits = await page.evaluate(findMisfits, { ...NO_INSETS, ...condition.insets });
    faults.push(...misfits.map((misfit) => `${name} ${misfit}`));
    await look?.(name);
  }
  await impose(page, usual);
  return faults;
}
