/** False if the browser would not. Plain HTTP has no clipboard, but it still has the old command. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    // Safari copies only from a selection, and a modal sheet makes the rest of the page inert.
    const field = Object.assign(document.createElement('textarea'), {
      value: text,
      readOnly: true,
      className: 'unseen',
    });
    (document.querySelector('dialog[open]') ?? document.body).append(field);
    field.select();
    const copied = document.execCommand('copy');
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
