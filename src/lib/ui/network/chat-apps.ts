import { m } from '$lib/paraglide/messages';

/** A chat app that opens links in a web view of its own, where nothing can be installed. */
export interface ChatApp {
  name: () => string;
  /** A link that makes the app hand this address to the phone's browser. */
  wayOut(address: string): string;
}

const KAKAOTALK: ChatApp = {
  name: m.chat_app_kakaotalk,
  wayOut: (address) => `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`,
};

const LINE: ChatApp = {
  name: () => 'LINE',
  wayOut(address) {
    // In the query: LINE does not look in the fragment, where the route is.
    const url = new URL(address);
    url.searchParams.set('openExternalBrowser', '1');
    return url.href;
  },
};

export function chatAppOf(userAgent: string): ChatApp | null {
  return /KAKAOTALK/i.test(userAgent) ? KAKAOTALK : /\bLine\//.test(userAgent) ? LINE : null;
}

export const chatApp = chatAppOf(navigator.userAgent);
