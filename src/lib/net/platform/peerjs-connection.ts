import type { DataConnection } from 'peerjs';
import type { Connection, ConnectionListener } from '../transport';

/** Every one, so that a second cannot be slipped in beside the first. */
function fingerprintsOf(description: RTCSessionDescription | null): string {
  const lines = description?.sdp.toLowerCase().match(/^a=fingerprint:.*/gm) ?? [];
  return [...new Set(lines.map((line) => line.trim()))].sort().join();
}

/** Wraps a PeerJS connection that has just opened. */
export function wrapConnection(channel: DataConnection): Connection {
  const { localDescription, remoteDescription } = channel.peerConnection;
  let listener: ConnectionListener | null = null;
  // What is not text counts as a malformed frame.
  channel.on('data', (data) => listener?.receive(typeof data === 'string' ? data : ''));
  // PeerJS may close in the middle of a send.
  channel.on('close', () => queueMicrotask(() => listener?.closed()));
  return {
    fingerprints: { own: fingerprintsOf(localDescription), other: fingerprintsOf(remoteDescription) },
    path: { kind: 'direct' },
    listen: (next) => (listener = next),
    send(text) {
      if (channel.open) void channel.send(text);
    },
    close() {
      listener = null;
      channel.close();
    },
  };
}
