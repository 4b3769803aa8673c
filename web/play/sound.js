// The sounds of the table, which are made here and need no files.

import { checkbox } from "web/controls.js";
import { prefer, preferences } from "web/preferences.js";

/** Each note's pitch in hertz, and its start and length in seconds. */
const TUNES = {
  discard: [[900, 0, 0.04]],
  call: [
    [520, 0, 0.12],
    [780, 0.1, 0.2],
  ],
  win: [523, 659, 784, 1047].map((pitch, at) => [pitch, 0.11 * at, 0.45]),
  loss: [392, 294].map((pitch, at) => [pitch, 0.2 * at, 0.4]),
};

/** @type {AudioContext | undefined} */
let audio;

export const soundSwitch = () => checkbox("Sound", !preferences.is_silent, (isOn) => prefer({ is_silent: !isOn }));

/** @param {keyof TUNES} name */
export function sound(name) {
  // A browser allows no sound before the first tap.
  if (preferences.is_silent || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [frequency, start, length] of TUNES[name]) {
    const [note, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    const from = audio.currentTime + start;
    volume.gain.setValueAtTime(0.25, from).exponentialRampToValueAtTime(0.001, from + length);
    note.connect(volume).connect(audio.destination);
    note.start(from);
    note.stop(from + length);
  }
}
