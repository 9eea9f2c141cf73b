import { dayOf } from '$lib/analysis/days';

export interface Browser {
  userAgent: string;
  maxTouchPoints: number;
  /** Only iOS has it. */
  standalone?: boolean;
}

/** Android's web view says `wv`. Chat apps name themselves, and on iOS some claim to be Safari as well. */
const WEB_VIEW = /; wv\)|KAKAOTALK|\bLine\/|FBA[NV]\/|Instagram|MicroMessenger|NAVER\(inapp/i;

/** False in an installed iOS app and in a web view, where a download may do nothing. */
export function downloadsWork({ userAgent, maxTouchPoints, standalone }: Browser, isInstalled: boolean): boolean {
  if (standalone || WEB_VIEW.test(userAgent)) return false;
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return !isIos || (!isInstalled && /Safari\//.test(userAgent));
}

/** Long enough for the browser to have taken a large file. */
const LINK_LIFE_MS = 60_000;

/** `unsent`: the share sheet was closed, or wants a fresh tap. `unsure`: a download was tried where it may do nothing. */
export type Delivery = 'went' | 'unsent' | 'unsure';

export function fileName(what: string, time: number, extension: string): string {
  return `pocket-table-${what}-${dayOf(time)}.${extension}`;
}

function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

const toShare = (content: Blob, name: string): ShareData => ({
  files: [new File([content], name, { type: content.type })],
});

/** Downloads a file, or uses the share sheet where a download may do nothing, since no event says that it did. */
export async function saveFile(content: Blob, name: string): Promise<Delivery> {
  const works = downloadsWork(navigator, matchMedia('(display-mode: standalone)').matches);
  const data = toShare(content, name);
  if (!works && navigator.canShare?.(data)) {
    return navigator.share(data).then(
      () => 'went',
      () => 'unsent',
    );
  }
  download(content, name);
  return works ? 'went' : 'unsure';
}

/** Offers it to the system's share sheet. False if there is none that takes it; a player who cancels has been served. */
export async function offerToShare(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === 'AbortError',
  );
}

export async function shareFile(content: Blob, name: string): Promise<void> {
  if (!(await offerToShare(toShare(content, name)))) download(content, name);
}
