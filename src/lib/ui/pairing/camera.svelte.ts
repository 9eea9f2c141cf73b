export type CameraState = 'off' | 'asking' | 'on' | 'refused' | 'missing' | 'busy' | 'insecure';

const FAILURES: Partial<Record<string, CameraState>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

/** The rear camera, or the only one. */
export class Camera {
  state: CameraState = $state('off');
  stream: MediaStream | null = $state.raw(null);
  #attempt = 0;

  /** Settles when the player has answered the browser's question. */
  async start(): Promise<void> {
    this.stop();
    const attempt = this.#attempt;
    if (!navigator.mediaDevices) return void (this.state = 'insecure');
    this.state = 'asking';
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: 1280 } });
      if (attempt !== this.#attempt) return release(stream);
      stream.getVideoTracks()[0].onended = () => (this.state = 'busy');
      this.stream = stream;
      this.state = 'on';
    } catch (error) {
      if (attempt === this.#attempt) this.state = FAILURES[(error as Error).name] ?? 'missing';
    }
  }

  stop(): void {
    this.#attempt++;
    if (this.stream) release(this.stream);
    this.stream = null;
    this.state = 'off';
  }
}

function release(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}
