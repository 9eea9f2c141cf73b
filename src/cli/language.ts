import type { Problem } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { overwriteGetLocale } from '$lib/paraglide/runtime';

export function followSystemLanguage(): void {
  const system = process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG || '';
  const locale = /^ko/.test(system) ? 'ko' : /^zh/.test(system) ? 'zh-Hant' : 'en';
  overwriteGetLocale(() => locale);
}

export function describe({ key, values }: Problem): string {
  return (m[key] as (inputs: unknown) => string)(values ?? {});
}
