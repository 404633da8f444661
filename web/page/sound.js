// Sounds, which are synthesised, and reading aloud with the device's own voice. Both are off until they are asked for.

import { onDevice } from './memory.js';

/**
 * Each note's pitch in hertz, its start and its length in seconds.
 * @type {Record<string, [number, number, number][]>}
 */
const TUNES = {
  move: [[190, 0, 0.07]],
  capture: [
    [150, 0, 0.07],
    [110, 0.04, 0.1],
  ],
  right: [
    [660, 0.05, 0.14],
    [880, 0.16, 0.24],
  ],
  wrong: [
    [260, 0.05, 0.16],
    [208, 0.2, 0.26],
  ],
  finished: [
    [523, 0, 0.18],
    [659, 0.13, 0.18],
    [784, 0.26, 0.18],
    [1047, 0.39, 0.45],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function sound(name) {
  if (!onDevice.get('sounds') || !(name in TUNES)) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}

/** A voice that is not local would send the words to somebody's server. */
export function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang));
}

/** @param {string} words */
export function readAloud(words) {
  globalThis.speechSynthesis?.cancel();
  const voice = onDevice.get('aloud') && localVoice();
  if (!voice || !words) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  speechSynthesis.speak(utterance);
}
