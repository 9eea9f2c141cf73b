export function part(selector: string): Element | null {
  return document.querySelector(`[data-testid=table] ${selector}`);
}

export function parts(selector: string): Element[] {
  return [...document.querySelectorAll(`[data-testid=table] ${selector}`)];
}

/** The first of these that is still to be picked. */
export function firstUnpicked(choices: readonly (Element | null | undefined)[]): Element | undefined {
  return choices.find((choice) => choice?.getAttribute('aria-pressed') === 'false') ?? undefined;
}
