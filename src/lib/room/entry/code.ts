import * as v from 'valibot';
import type { RandomBytes } from '$lib/net/clock';

export const CODE_LENGTH = 8;

export const codeSchema = v.pipe(v.string(), v.regex(/^\d{8}$/));

export function makeCode(randomBytes: RandomBytes): string {
  let code = '';
  while (code.length < CODE_LENGTH) {
    const [byte] = randomBytes(1);
    // The bytes from 250 up would favour the low digits.
    if (byte < 250) code += byte % 10;
  }
  return code;
}

export function formatCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
