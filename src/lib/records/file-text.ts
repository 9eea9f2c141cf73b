/** Without a BOM, UTF-16 shows in the zero half of the first character, if that is ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/** What a decoder that is not `fatal` puts for bytes in another encoding. */
export const UNDECODED = '\uFFFD';

/** The decoder for a file in UTF-8 or UTF-16 that starts with these bytes. */
export function decoderFor(start: Uint8Array, options?: { fatal: boolean }): TextDecoder {
  return new TextDecoder(encodingOf(start), options);
}

/** The text of a whole file, or null if it is in another encoding. A last character that is cut in two is dropped. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    return decoderFor(bytes, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}
