interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface Window {
    /** Caught by app.html, since the browser may offer it before the app has started. */
    installPrompt?: InstallPrompt;
  }
}

/** How the app can be installed here. `insecure` is plain HTTP, where it cannot. */
export type InstallWay = 'prompt' | 'ios' | 'menu' | 'insecure' | 'installed';

class Installer {
  #prompt: InstallPrompt | undefined = $state.raw(window.installPrompt);
  #installed = $state(matchMedia('(display-mode: standalone)').matches);

  constructor() {
    addEventListener('beforeinstallprompt', (event) => (this.#prompt = event as InstallPrompt));
    addEventListener('appinstalled', () => {
      this.#installed = true;
      navigator.storage?.persist?.().catch(() => {});
    });
  }

  get way(): InstallWay {
    if (this.#installed) return 'installed';
    if (!isSecureContext) return 'insecure';
    if (this.#prompt) return 'prompt';
    // An iPad calls itself a Mac.
    const isApple =
      /iPhone|iPad|iPod/.test(navigator.userAgent) ||
      (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
    return isApple ? 'ios' : 'menu';
  }

  /** The browser's prompt can be shown only once. */
  prompt(): void {
    void this.#prompt?.prompt();
    this.#prompt = undefined;
  }
}

export const installer = new Installer();
