import { isDeviceAddress } from '../address';
import { canLinkByWebRtc, mayHaveRelay, type Network, type NetworkSettings } from '../network';
import type { RelayAccess } from '../relay/protocol';
import type { Endpoint, Loss, Transport } from '../transport';
import { connectToRelay } from './browser-relay';
import { CurrentNetwork } from './current-network';
import type { FoundNetwork } from './default-network';
import { peerJsTransport } from './peerjs-transport';
import { hasWebRtc } from './system';

/** A call may come at any time, and is answered with the TURN password then at hand. */
const CHECK_PASSWORD_EVERY = 2000;

export interface ServerHooks {
  found(found: FoundNetwork): void;
  /** Relay only is on, and there is neither a TURN server nor a relay. */
  noTurn(): void;
}

/** The broker that the settings name or, if they name none, the one that is found at the first try; and its relay. */
export function browserServers(
  settings: NetworkSettings,
  hooks: ServerHooks,
): { transport: Transport; relay: RelayAccess } {
  const current = new CurrentNetwork(settings, hooks.found);
  let withRelay: Network | null = null;

  const register: Transport['register'] = (address, token, listener) => {
    let endpoint: Endpoint | null = null;
    let wanted = true;
    const renewing = setInterval(() => endpoint && void current.get(), CHECK_PASSWORD_EVERY);
    const lost = (cause: Loss): void => {
      clearInterval(renewing);
      listener.lost(cause);
    };
    void current.get().then((network) => {
      if (!wanted) return;
      if (typeof network === 'string') return lost(network);
      if (!hasWebRtc()) {
        // PeerJS will not start, so the broker cannot be asked whether it has a relay.
        if (mayHaveRelay(network)) withRelay = network;
        return lost('noBroker');
      }
      endpoint = peerJsTransport(network, () => (withRelay = network)).register(address, token, {
        incoming: (connection) => listener.incoming(connection),
        lost,
        registered() {
          // A relay is offered at a device's own address only.
          if (isDeviceAddress(address) && !withRelay && !canLinkByWebRtc(network)) hooks.noTurn();
          else listener.registered();
        },
      });
    });
    return {
      dial: (target, done) => endpoint?.dial(target, done) ?? (() => {}),
      close() {
        wanted = false;
        clearInterval(renewing);
        endpoint?.close();
      },
    };
  };

  return {
    transport: { register },
    relay: {
      isOffered: () => withRelay !== null,
      connect: (code, listener) => connectToRelay((withRelay as Network).broker, code, listener),
    },
  };
}
