import { overwriteGetLocale, type Locale } from '$lib/paraglide/runtime';
import { localeInAddress, matchLocale } from './locale';
import { profile } from './profile.svelte';

/** The address outranks the player's setting, which outranks the browser's. */
class Language {
  #fromAddress: Locale | null = $state(null);
  #ofBrowser = $state.raw(navigator.languages);
  readonly current: Locale = $derived(
    this.#fromAddress ?? profile.settings.language ?? matchLocale(this.#ofBrowser) ?? 'en',
  );

  constructor() {
    addEventListener('languagechange', () => (this.#ofBrowser = navigator.languages));
  }

  followAddress(): void {
    this.#fromAddress = localeInAddress(location.href) ?? this.#fromAddress;
  }

  /** Tells the browser, a screen reader and an installer which language the page is in. */
  markPage(): void {
    const { current } = this;
    document.documentElement.lang = current;
    const manifest = `./manifest${current === 'en' ? '' : `.${current}`}.webmanifest`;
    document.querySelector('[rel=manifest]')?.setAttribute('href', manifest);
  }

  choose(locale: Locale): void {
    profile.set('language', locale);
    this.#fromAddress = null;
    if (localeInAddress(location.href))
      location.replace(location.href.replace(/([?&])lang=[^&#]*/gi, `$1lang=${locale}`));
  }
}

export const language = new Language();
// Every message reads this state, so a change of language redraws the page in place.
overwriteGetLocale(() => language.current);
