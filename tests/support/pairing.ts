import type { Clock } from '../../src/lib/net/clock';
import type { Handshaker } from '../../src/lib/net/handshake';
import { Pairing } from '../../src/lib/room/entry/pairing';
import type { Room } from '../../src/lib/room/room';

/** The pairing screen of one phone. `inRoom` is false for the one that is reached from home. */
export function pairingOf(
  room: Room,
  { clock, handshaker }: { clock: Clock; handshaker: Handshaker },
  inRoom = room.member !== null,
) {
  return new Pairing({
    clock,
    handshaker,
    room: inRoom ? room.origin.code : null,
    relayOnly: room.origin.network.relayOnly,
    spent: new Set(),
    link: (connection, side) => room.link(connection, side),
    changed() {},
  });
}
