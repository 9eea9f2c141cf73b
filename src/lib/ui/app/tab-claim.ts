import type { Cancel } from '$lib/net/clock';
import { newId } from './ids';

/** Claims something for this tab. `onLost` runs when another tab claims it later. Plain HTTP has no Web Locks. */
export function claimForTab(name: string, onLost: () => void): Cancel {
  const channel = new BroadcastChannel(`pocket-table:${name}`);
  // Of two claims that cross, the later one stands.
  const claim = `${Date.now()}:${newId()}`;
  channel.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (String(data) < claim) return;
    channel.close();
    onLost();
  };
  channel.postMessage(claim);
  return () => channel.close();
}
