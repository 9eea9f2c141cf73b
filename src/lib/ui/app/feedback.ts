import { profile } from './profile.svelte';

/** Pitch in hertz, start and length in seconds. Synthesised, so there is nothing to download. */
type Note = [pitch: number, start: number, length: number];

const SOUNDS = {
  tick: [[520, 0, 0.05]],
  card: [
    [190, 0, 0.07],
    [1400, 0, 0.02],
  ],
  deal: [0, 1, 2, 3, 4].map((beat): Note => [260 + beat * 14, beat * 0.06, 0.04]),
  gather: [
    [330, 0.9, 0.08],
    [247, 0.98, 0.12],
  ],
  turn: [
    [660, 0, 0.09],
    [880, 0.09, 0.16],
  ],
  refuse: [[150, 0, 0.14]],
  hit: [
    [110, 0, 0.18],
    [82, 0.04, 0.22],
  ],
  reveal: [
    [587, 0, 0.1],
    [740, 0.1, 0.1],
    [880, 0.2, 0.2],
  ],
  slam: [
    [98, 0.1, 0.3],
    [196, 0.1, 0.25],
    [784, 0.14, 0.3],
  ],
  call: [
    [988, 0.05, 0.08],
    [740, 0.15, 0.08],
    [988, 0.25, 0.16],
  ],
  miss: [
    [294, 0.1, 0.1],
    [277, 0.22, 0.2],
  ],
  fanfare: [392, 523, 659, 784, 659, 784].map((pitch, beat): Note => [pitch, beat * 0.09, beat < 5 ? 0.1 : 0.35]),
  win: [
    [523, 0, 0.14],
    [659, 0.13, 0.14],
    [784, 0.26, 0.14],
    [1047, 0.39, 0.4],
  ],
  lose: [
    [392, 0, 0.2],
    [330, 0.2, 0.2],
    [262, 0.4, 0.4],
  ],
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof SOUNDS;

const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  turn: [25],
  refuse: [15, 40, 15],
  hit: [40],
  slam: [35],
  win: [30, 60, 30],
};

let audio: AudioContext | undefined;

/** After a call or another app's sound, iOS may never let the old context run again. */
function dropAudio(): void {
  audio?.close().catch(() => {});
  audio = undefined;
}

/** Browsers start sound only from a tap. Starting it is slow, so it is done once, before there is a hand to hold up. */
export function wakeSound(): void {
  if (!profile.settings.sound) return;
  if (audio && !['running', 'suspended'].includes(audio.state)) dropAudio();
  const context = (audio ??= new AudioContext());
  if (context.state !== 'running') context.resume().catch(() => audio === context && dropAudio());
}

function playNote(context: AudioContext, [pitch, start, length]: Note): void {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: pitch });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.14, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

/** A sound and a buzz, as far as the settings allow. */
export function cue(name: Cue): void {
  const pattern = VIBRATIONS[name];
  if (profile.settings.vibration && pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
  if (!profile.settings.sound || !audio) return;
  if (audio.state === 'running') for (const note of SOUNDS[name] as Note[]) playNote(audio, note);
  // A player who comes back and only waits for their turn makes no tap.
  else if (!document.hidden) audio.resume().catch(() => {});
}
