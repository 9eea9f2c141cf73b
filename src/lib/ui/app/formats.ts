import { getLocale } from '$lib/paraglide/runtime';

/** For dates and times. English is written as the browser's region has it: 25 Dec in Britain, Dec 25 in America. */
export function dateLocale(): string {
  const locale = getLocale();
  return (locale === 'en' && navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag))) || locale;
}

export function listed(items: readonly string[]): string {
  return items.join(getLocale() === 'zh-Hant' ? '、' : ', ');
}
