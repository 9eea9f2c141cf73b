/** A stored or imported name may hold marks, such as U+202E, that would reverse the text around it. */
export function withoutBidiControls(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}
