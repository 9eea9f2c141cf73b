import * as v from 'valibot';

export const MOST_NAME_LENGTH = 20;
export const MOST_RULES_NAME_LENGTH = 30;
export const MOST_CHAT_LENGTH = 200;

/** Line breaks, and the marks that would turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** More accents on one letter than any script needs would spill over the lines above. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** One line of at most so many characters. */
export function tidy(text: string, most: number): string {
  const line = text.normalize().replace(UNPRINTABLE, ' ').replace(PILED_MARKS, '$1').replace(/ +/g, ' ');
  return [...line.trim()].slice(0, most).join('').trim();
}

/** A character may take two UTF-16 units. */
export function lineSchema(most: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(),
    v.maxLength(2 * most),
    v.transform((text) => tidy(text, most)),
  );
}
