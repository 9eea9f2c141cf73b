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
