import { readFileSync, writeFileSync } from 'node:fs';

const FINDING_THE_LOCALE = /^export let getLocale = \(\) => \{$.*?^\};$/ms;
const TRIMMED = 'export let getLocale = () => /** @type {Locale} */ (baseLocale);';

/**
 * The app and the command line each say which language is in use. Paraglide's own ways to find out would never run,
 * and yet be fetched before the first card.
 * @param {string} file
 */
export function trimMessageRuntime(file) {
  const code = readFileSync(file, 'utf8');
  if (!FINDING_THE_LOCALE.test(code)) throw new Error(`${file} no longer defines getLocale as expected.`);
  writeFileSync(file, code.replace(FINDING_THE_LOCALE, TRIMMED));
}
