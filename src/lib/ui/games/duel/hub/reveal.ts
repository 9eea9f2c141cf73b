/** Opens a long list at the place that the player has got to. */
export function reveal(element: Element): void {
  element.scrollIntoView({ block: 'center' });
}
