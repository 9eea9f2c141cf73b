import { type NetworkSettings, resolveNetwork } from '../network';
import type { Endpoint, Transport } from '../transport';
import { findDefaultNetwork, type FoundNetwork } from './default-network';
import { peerJsTransport } from './peerjs-transport';

/** PeerJS on the broker that the settings name or, if they name none, on the one that is found at the first try. */
export function browserTransport(settings: NetworkSettings, onFound: (found: FoundNetwork) => void): Transport {
  let transport: Transport | null = null;

  async function find(): Promise<Transport | null> {
    const found = settings.broker === null ? await findDefaultNetwork() : null;
    if (found) onFound(found);
    const network = resolveNetwork(settings, found);
    return network && peerJsTransport(network);
  }

  return {
    register(address, token, listener) {
      let endpoint: Endpoint | null = null;
      let wanted = true;
      void (async () => {
        const found = await (transport ?? find());
        transport ??= found;
        if (!wanted) return;
        try {
          endpoint = found?.register(address, token, listener) ?? null;
        } catch {
          // An HTTPS page may not open a socket to a plain broker.
        }
        if (!endpoint) listener.lost('noBroker');
      })();
      return {
        dial: (target, done) => endpoint?.dial(target, done) ?? (() => {}),
        close() {
          wanted = false;
          endpoint?.close();
        },
      };
    },
  };
}
