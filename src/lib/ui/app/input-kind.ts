let pointing = false;

addEventListener('pointerdown', () => (pointing = true), true);
addEventListener('keydown', () => (pointing = false), true);
// A screen reader clicks with no pointer.
addEventListener('click', ({ detail }) => (pointing &&= detail > 0), true);

export function isKeyboardInUse(): boolean {
  return !pointing;
}

/** Whether the focus has fallen off the page for someone who needs it: a finger or a mouse does not. */
export function isFocusLost(): boolean {
  return !pointing && document.activeElement === document.body;
}
