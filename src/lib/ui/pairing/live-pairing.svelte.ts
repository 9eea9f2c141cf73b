import { Pairing, type PairingContext, type PairingState } from '$lib/room/entry/pairing';
import { browserHandshaker } from '$lib/net/platform/browser-handshake';
import { systemClock } from '$lib/net/platform/system';
import { Camera } from './camera.svelte';

/** The first code waits this long for the camera, without which a browser hides or withholds its addresses. */
const CAMERA_WITHIN = 1500;

const spent = new Set<string>();

/** A pairing as the screen shows it, with the camera that it reads codes through. */
export class LivePairing {
  state: PairingState;
  readonly camera = new Camera();
  readonly #pairing: Pairing;
  #lastScanned = '';
  #wait: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(context: Pick<PairingContext, 'room' | 'relayOnly' | 'link'>) {
    const changed = (state: PairingState): void => this.#show(state);
    this.#pairing = new Pairing({ ...context, clock: systemClock, handshaker: browserHandshaker(), spent, changed });
    this.state = $state.raw(this.#pairing.state);
  }

  /** From the beginning, with a new code. */
  async start(): Promise<void> {
    this.#lastScanned = '';
    this.#pairing.reset();
    if (!this.state.problem) await this.startCamera();
  }

  /** A code made once the camera is allowed holds the phone's real addresses, so it replaces any made before. */
  async startCamera(): Promise<void> {
    let offered = false;
    clearTimeout(this.#wait);
    this.#wait = setTimeout(() => {
      offered = true;
      this.#pairing.offer();
    }, CAMERA_WITHIN);
    await this.camera.start();
    clearTimeout(this.#wait);
    if (!this.#isClosed && (!offered || this.camera.state === 'on')) this.#pairing.offer();
  }

  /** False if it was refused. */
  paste(text: string): boolean {
    return this.#pairing.read(text);
  }

  /** A code stays in view after it has been read. */
  scan(text: string): void {
    if (text !== this.#lastScanned) this.#pairing.read(text);
    this.#lastScanned = text;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#wait);
    this.camera.stop();
    this.#pairing.close();
  }

  #show(state: PairingState): void {
    const hadAnswered = this.state.step === 'answering' || this.state.step === 'linking';
    this.state = state;
    if (state.step === 'answering' && state.code) this.camera.stop();
    else if (hadAnswered && state.step === 'idle' && this.camera.state === 'off') void this.camera.start();
  }
}
