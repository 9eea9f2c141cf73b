import type { NetworkSettings } from '../network';
import type { Endpoint, Transport } from '../transport';
import { CurrentNetwork } from './current-network';
import type { FoundNetwork } from './default-network';
import { peerJsTransport } from './peerjs-transport';

/** A call may come at any time, and is answered with the TURN password then at hand. */
const CHECK_PASSWORD_EVERY = 2000;

/** PeerJS on the broker that the settings name or, if they name none, on the one that is found at the first try. */
export function browserTransport(settings: NetworkSettings, onFound: (found: FoundNetwork) => void): Transport {
  const current = new CurrentNetwork(settings, onFound);

  return {
    register(address, token, listener) {
      let endpoint: Endpoint | null = null;
      let wanted = true;
      const renewing = setInterval(() => void current.get(), CHECK_PASSWORD_EVERY);
      const lost: typeof listener.lost = (cause) => {
        clearInterval(renewing);
        listener.lost(cause);
      };
      void (async () => {
        const network = await current.get();
        if (!wanted) return;
        try {
          endpoint =
            network &&
            peerJsTransport(network).register(address, token, {
              registered: () => listener.registered(),
              incoming: (connection) => listener.incoming(connection),
              lost,
            });
        } catch {
          // An HTTPS page may not open a socket to a plain broker.
        }
        if (!endpoint) lost('noBroker');
      })();
      return {
        dial: (target, done) => endpoint?.dial(target, done) ?? (() => {}),
        close() {
          wanted = false;
          clearInterval(renewing);
          endpoint?.close();
        },
      };
    },
  };
}
