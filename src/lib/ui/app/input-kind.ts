let pointing = false;

addEventListener('pointerdown', () => (pointing = true), true);
addEventListener('keydown', () => (pointing = false), true);

export function isKeyboardInUse(): boolean {
  return !pointing;
}

/** Whether the focus has fallen off the page for someone who needs it: a finger or a mouse does not. */
export function isFocusLost(): boolean {
  return !pointing && document.activeElement === document.body;
}

/** For `onmousedown` on what a tap removes. Removing the element that has the focus forces a layout. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
