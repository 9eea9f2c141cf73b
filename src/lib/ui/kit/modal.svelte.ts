import type { BeforeNavigate } from '@sveltejs/kit';
import { beforeNavigate } from '$app/navigation';

export const isGoingBack = ({ type, delta }: BeforeNavigate): boolean => type === 'popstate' && (delta ?? 0) < 0;

export const topDialog = (): HTMLDialogElement | undefined =>
  document.activeElement?.closest('dialog') ?? [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].pop();

/** Keeps the calling component's dialog open as a modal, lets the back button close it, and gives the focus back. */
export function holdModal(dialog: () => HTMLDialogElement): void {
  $effect(() => {
    const opener = document.activeElement;
    dialog().showModal();
    return () => {
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  });

  // Android closes a dialog by itself; a swipe on an iPhone and a browser's arrow do not. A dialog adds no entry to the
  // history, so that none is left behind to trap the button.
  beforeNavigate((navigation) => {
    const top = topDialog();
    if (top !== dialog() || !isGoingBack(navigation)) return;
    navigation.cancel();
    // Whoever else is asked about this navigation must still find it on top.
    queueMicrotask(() => top.close());
  });
}
