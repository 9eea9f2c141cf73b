/** What Safari gives for the key that ends a composition, by when `isComposing` is already false. */
const IME_KEY_CODE = 229;

/** A key pressed while an IME composes belongs to the IME: no handler hears it, and Enter submits no form. */
export function leaveKeyToIme(event: KeyboardEvent): void {
  if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
  event.stopImmediatePropagation();
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}
