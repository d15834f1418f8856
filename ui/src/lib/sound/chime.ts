import { Remembered } from "../browser/remembered.svelte";

export const muted = new Remembered("muted", false);

/** In semitones above A. */
const TUNES = {
  right: [7, 12],
  wrong: [-9],
  done: [3, 7, 10, 15],
  start: [0, 0, 0, 12],
  cards: [12, 10, 7, 10, 15],
  overtake: [3, 10, 15],
  tick: [15],
};
let audio: AudioContext | undefined;

/** A short, soft tune for a moment of success or a miss. */
export function chime(tune: keyof typeof TUNES): void {
  // Browsers complain of sound before the first tap.
  if (muted.value || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [place, semitones] of TUNES[tune].entries()) {
    const start = audio.currentTime + 0.09 * place;
    const note = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.3);
  }
}
