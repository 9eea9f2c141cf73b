import type { Locale } from '$lib/paraglide/runtime';

export const LANGUAGE_NAMES: Record<Locale, string> = { en: 'English', ko: '한국어', 'zh-Hant': '繁體中文' };

/** The first of these language tags that the app speaks. */
export function matchLocale(tags: readonly (string | null)[]): Locale | null {
  for (const tag of tags) {
    const language = tag?.trim().toLowerCase().split(/[-_]/)[0];
    if (language === 'en' || language === 'ko') return language;
    if (language === 'zh') return 'zh-Hant';
  }
  return null;
}

/** `?lang=` may stand before the fragment or inside it. */
export function localeInAddress(address: string): Locale | null {
  return matchLocale([/[?&]lang=([^&#]*)/i.exec(address)?.[1] ?? null]);
}
