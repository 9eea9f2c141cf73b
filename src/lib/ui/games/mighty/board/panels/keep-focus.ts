/** For `onmousedown` on what a tap removes. Removing the element that has the focus forces a layout. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
