/**
 * Runs in the page. Says what a player cannot read in full: text that is cut off, spills out of its button or breaks
 * inside a word, a control beyond the screen, a row of cards beyond its field, and a page that scrolls sideways.
 */
export function findClipping(): string[] {
  /** Text that is meant to give way: the running log, the faces of overlapping cards, ornaments, and a code that is copied, not read. */
  const MAY_BE_CUT =
    '.unseen, svg, option, textarea, .ticker, [data-card], [aria-hidden=true], [data-testid=pair-code]';
  const SCROLLS_SIDEWAYS = '.choices, .sideways, [data-testid=open-cards] .cards, textarea, input';
  const SLACK = 1.5;

  const faults = new Set<string>();
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const nameOf = (element: Element) =>
    (element.ariaLabel ?? element.textContent).replace(/\s+/g, ' ').trim().slice(0, 50);
  const isShown = (element: Element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';
  const outAcross = (box: DOMRect, frame: DOMRect) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  // A line's box is taller than its letters.
  const outDown = (box: DOMRect, frame: DOMRect) =>
    box.top + box.height / 4 < frame.top - SLACK || box.bottom - box.height / 4 > frame.bottom + SLACK;

  function isCutOff(box: DOMRect, from: Element | null) {
    let [across, down] = [true, true];
    for (let frame = from; frame && root.contains(frame); frame = frame.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(frame);
      const edges = frame.getBoundingClientRect();
      // Folded away on purpose, for a screen reader alone.
      if (overflowY === 'hidden' && edges.height <= 1) return false;
      if (frame.matches(SCROLLS_SIDEWAYS)) across = false;
      if (scrolls(overflowY)) down = false;
      if (across && overflowX !== 'visible' && outAcross(box, edges)) return true;
      if (down && overflowY !== 'visible' && outDown(box, edges)) return true;
    }
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return (across && outAcross(box, screen)) || (down && outDown(box, screen));
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const [holder, text] = [node.parentElement!, node.textContent!];
    if (text.trim() === '' || !isShown(holder) || holder.closest('.unseen, textarea')) continue;
    for (const word of text.matchAll(/(?<![\w/#-])\p{Script=Latin}{3,15}(?![\w/-])/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
      if (lines > 1 && !holder.closest('[aria-hidden=true], code')) faults.add(`broken word: ${word[0]}`);
    }
    if (holder.closest(MAY_BE_CUT) && !holder.closest('.zone .stats')) continue;
    range.selectNodeContents(node);
    const button = holder.closest('.btn, .opt, .tag, .pill');
    for (const box of range.getClientRects()) {
      if (isCutOff(box, holder)) faults.add(`cut off: ${nameOf(holder)}`);
      else if (button && outAcross(box, button.getBoundingClientRect())) faults.add(`spills: ${nameOf(button)}`);
    }
  }

  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const element of root.querySelectorAll('*')) {
    if (!isShown(element) || element.closest('.unseen')) continue;
    const style = getComputedStyle(element);
    if (
      scrolls(style.overflowX) &&
      element.scrollWidth > element.clientWidth + SLACK &&
      !element.matches(SCROLLS_SIDEWAYS)
    )
      faults.add(`scrolls sideways: ${nameOf(element)}`);
    if (
      element.matches('.btn, .opt, .tap, .item, .field') &&
      isCutOff(element.getBoundingClientRect(), element.parentElement)
    )
      faults.add(`control cut off: ${nameOf(element)}`);
    if (element.matches('.zones')) {
      const [row, field] = [element, element.parentElement!].map((part) => part.getBoundingClientRect());
      if (row.top < field.top - SLACK || row.bottom > field.bottom + SLACK)
        faults.add(`off the field: ${nameOf(element)}`);
    }
    const line =
      element instanceof HTMLSelectElement
        ? element.selectedOptions[0]?.label
        : element instanceof HTMLInputElement && element.value === '' && element.placeholder;
    if (!line) continue;
    ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    if (ruler.measureText(line).width > room + SLACK) faults.add(`cut off: ${line}`);
  }
  return [...faults];
}
