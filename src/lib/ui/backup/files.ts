import { dayOf } from '$lib/analysis/days';

/** Long enough for the browser to have taken a large file. */
const LINK_LIFE_MS = 60_000;

export function fileName(what: string, time: number, extension: string): string {
  return `pocket-table-${what}-${dayOf(time)}.${extension}`;
}

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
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
  if (!(await offerToShare({ files: [new File([content], name, { type: content.type })] }))) saveFile(content, name);
}
