// Small sounds, made on the spot.

import { recall } from "./store.js";

/** The wave, the seconds between notes, and the notes in hertz.
 * @type {Record<string, [OscillatorType, number, number[]]>} */
const TUNES = {
  dice: ["triangle", 0.05, [190, 260, 170, 300, 210, 240]],
  hop: ["sine", 0.04, [520]],
  coins: ["sine", 0.06, [1320, 1760]],
  card: ["triangle", 0.05, [440, 660]],
  deed: ["triangle", 0.08, [523, 659, 784]],
  jail: ["triangle", 0.16, [220, 175, 131]],
  call: ["sine", 0.12, [660, 880]],
  win: ["triangle", 0.13, [523, 659, 784, 1047, 784, 1047]],
};

/** @type {AudioContext | undefined} */
let audio;

export const soundIsOn = () => recall("sound", true);

// A browser lets sound start only from a tap or a key.
addEventListener("click", () => {
  if (!soundIsOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

/** @param {string} name */
export function sound(name) {
  if (audio?.state !== "running" || !soundIsOn()) return;
  const [type, gap, notes] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const note = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + gap * 2.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + gap * 2.5);
  }
}
