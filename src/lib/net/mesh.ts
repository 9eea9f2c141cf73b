import type { GenericSchema } from 'valibot';

/** A device's public key, as text. */
export type DeviceId = string;

/** How the link to one device is doing. */
export interface LinkHealth {
  /** Whether the device has echoed one of our heartbeats within the last 6 s. */
  heard: boolean;
  /** Milliseconds since the last echo or, if there never was one, since the mesh was made. */
  silentFor: number;
  /** Milliseconds for which a message to or from it has been missing or unacknowledged. 0 if none is. */
  stalledFor: number;
  /** Milliseconds, or null until measured. */
  roundTrip: number | null;
}

/** One conversation over the mesh, such as a room's or one table's. Messages are JSON, checked before delivery. */
export interface TopicListener<Message, Status> {
  readonly messageSchema: GenericSchema<unknown, Message>;
  readonly statusSchema: GenericSchema<unknown, Status>;
  /** Called once for each message of a stream, in the order sent. */
  receive(from: DeviceId, message: Message): void;
  /** What the next heartbeat to this device says for this topic. Null for nothing. */
  status(to: DeviceId): Status | null;
  /** Called for each heartbeat that is newer than the last, with null if it says nothing for this topic. */
  receiveStatus(from: DeviceId, status: Status | null): void;
  /** A new stream with the device has begun. Earlier messages may be lost, so send it the current state. */
  streamStarted(device: DeviceId): void;
  hearingChanged(device: DeviceId, heard: boolean): void;
}

export interface Topic<Message> {
  /** Never calls a listener before it returns. `to` may be this device. The receiver drops a topic it has not opened. */
  send(to: DeviceId, message: Message): void;
  close(): void;
}

/** This device's links to every other. It always hears itself. */
export interface Mesh {
  readonly self: DeviceId;
  open<Message, Status>(topic: string, listener: TopicListener<Message, Status>): Topic<Message>;
  health(device: DeviceId): LinkHealth;
  /** Looks for a new connection to a device at once, keeping the stream. */
  redial(device: DeviceId): void;
  /** Vouches for a text under this device's key. */
  sign(text: string): string;
  isSigned(text: string, signature: string, signer: DeviceId): boolean;
  /** Encrypts bytes so that only that device can read them. */
  sealTo(device: DeviceId, plain: Uint8Array): Uint8Array;
  /** Opens bytes sealed to this device. Null if they were not, or are damaged. */
  unseal(sealed: Uint8Array): Uint8Array | null;
}
