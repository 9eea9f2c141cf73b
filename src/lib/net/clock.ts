export type Cancel = () => void;

/** Time as the network layers see it: real in the app, virtual in the simulator. */
export interface Clock {
  /** Milliseconds from any start, never going back. */
  now(): number;
  /** Milliseconds since 1970, for dating things. It may jump, and differs between devices. */
  date(): number;
  after(milliseconds: number, action: () => void): Cancel;
}

/** Gives unguessable bytes: the system's in the app, seeded ones in the simulator. */
export type RandomBytes = (length: number) => Uint8Array;
