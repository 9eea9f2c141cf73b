import { getLocale } from '$lib/paraglide/runtime';

/** A stored or imported name may hold marks, such as U+202E, that would reverse the text around it. */
export function withoutBidiControls(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}

/** A score always carries its sign, with a real minus. */
export function signed(score: number): string {
  return score > 0 ? `+${score}` : score < 0 ? `−${-score}` : '0';
}

/** For dates and times. English is written as the browser's region has it: 25 Dec in Britain, Dec 25 in America. */
export function dateLocale(): string {
  const locale = getLocale();
  return (locale === 'en' && navigator.languages.find((tag) => /^en-[A-Z]{2}$/.test(tag))) || locale;
}

export function listed(items: readonly string[]): string {
  return items.join(getLocale() === 'zh-Hant' ? '、' : ', ');
}
