import { codeAddress } from '../address';
import type { Broker } from '../network';
import { RELAY_PATH, type RelayAccess, type RelaySocket } from '../relay/protocol';

/** A WebSocket to the relay beside a broker. */
export function connectToRelay(
  { secure, host, port, path }: Broker,
  code: string,
  listener: Parameters<RelayAccess['connect']>[1],
): RelaySocket {
  let socket: WebSocket;
  try {
    socket = new WebSocket(`${secure ? 'wss' : 'ws'}://${host}:${port}${path}${RELAY_PATH}?id=${codeAddress(code)}`);
  } catch {
    // An HTTPS page may not open a socket to a plain server.
    const timer = setTimeout(() => listener.closed());
    return { send() {}, close: () => clearTimeout(timer) };
  }
  socket.binaryType = 'arraybuffer';
  socket.onopen = () => listener.opened();
  socket.onclose = () => listener.closed();
  socket.onmessage = ({ data }) => listener.receive(typeof data === 'string' ? data : new Uint8Array(data));
  return {
    send: (message) => socket.readyState === socket.OPEN && socket.send(message),
    close() {
      socket.onopen = socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
