// The sounds are made with oscillators, so there is nothing to download.
import { muted } from "../app/preferences";

// Each note: when it starts, its pitch, the pitch that it falls to, its length and its loudness.
const NOTES = {
  move: [[0, 330, 110, 0.07, 0.5]],
  capture: [
    [0, 520, 140, 0.05, 0.5],
    [0.05, 280, 90, 0.09, 0.6],
  ],
  check: [
    [0, 330, 110, 0.07, 0.5],
    [0.03, 784, 784, 0.22, 0.12],
  ],
  notice: [
    [0, 523, 523, 0.18, 0.15],
    [0.12, 784, 784, 0.3, 0.15],
  ],
  end: [
    [0, 659, 659, 0.3, 0.15],
    [0.14, 523, 523, 0.3, 0.15],
    [0.28, 392, 392, 0.6, 0.18],
  ],
  low: [
    [0, 988, 988, 0.08, 0.15],
    [0.14, 988, 988, 0.08, 0.15],
  ],
} as const;

export type SoundName = keyof typeof NOTES;

let audio: AudioContext | undefined;

/** A browser allows sound only after a touch or a key. */
export function enableSoundsOnFirstInput(): void {
  for (const kind of ["pointerup", "keydown"]) {
    addEventListener(kind, () => {
      audio ??= new AudioContext();
      if (audio.state !== "running") void audio.resume();
    });
  }
}

export function playSound(name: SoundName): void {
  if (muted.value || audio?.state !== "running") return;
  for (const [delay, from, to, length, loudness] of NOTES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
