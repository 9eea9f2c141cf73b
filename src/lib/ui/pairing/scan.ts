import decodeQR from 'qr/decode.js';
import type { Cancel } from '$lib/net/clock';

const SCAN_EVERY = 120;
/** A larger frame takes longer to read, and no better. */
const MOST_PIXELS_ACROSS = 960;

/** Plays a camera's stream in the element, and reports each QR code that it sees, once for every frame. */
export function scan(video: HTMLVideoElement, stream: MediaStream, found: (text: string) => void): Cancel {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });

  function read(): string | null {
    const { videoWidth, videoHeight } = video;
    if (!context || videoWidth === 0) return null;
    const scale = Math.min(1, MOST_PIXELS_ACROSS / Math.max(videoWidth, videoHeight));
    [canvas.width, canvas.height] = [videoWidth * scale, videoHeight * scale];
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    try {
      return decodeQR(context.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      // No code in this frame.
      return null;
    }
  }

  video.srcObject = stream;
  const timer = setInterval(() => {
    const text = read();
    if (text !== null) found(text);
  }, SCAN_EVERY);
  return () => clearInterval(timer);
}
