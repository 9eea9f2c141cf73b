import type { DeviceId, LinkHealth, Mesh, Topic, TopicListener } from './mesh';

export const SOLO_DEVICE: DeviceId = 'solo';

const PERFECT: LinkHealth = { heard: true, silentFor: 0, stalledFor: 0, roundTrip: 0 };
const UNREACHABLE: LinkHealth = { heard: false, silentFor: Infinity, stalledFor: 0, roundTrip: null };

/** A mesh of this device alone. Nothing leaves it, so nothing needs sealing or checking. */
export function soloMesh(): Mesh {
  return {
    self: SOLO_DEVICE,
    open<Message, Status>(_topic: string, listener: TopicListener<Message, Status>): Topic<Message> {
      let open = true;
      return {
        send(to, message) {
          if (to === SOLO_DEVICE) queueMicrotask(() => open && listener.receive(to, message));
        },
        close: () => void (open = false),
      };
    },
    health: (device) => (device === SOLO_DEVICE ? PERFECT : UNREACHABLE),
    redial: () => undefined,
    sign: () => '',
    isSigned: (_text, _signature, signer) => signer === SOLO_DEVICE,
    sealTo: (_device, plain) => plain,
    unseal: (sealed) => sealed,
  };
}
