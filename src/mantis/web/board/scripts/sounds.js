// Short sounds, made on the spot.
import { recall, remember } from "../../shared/scripts/memory.js";

/** Each is its notes in hertz, and the seconds between them. @type {Record<string, [number[], number]>} */
const TUNES = {
  flip: [[330, 495], 0.035],
  miss: [[262, 196], 0.09],
  score: [[523, 659, 784, 1047], 0.07],
  steal: [[880, 698, 587, 880], 0.06],
  turn: [[659, 880], 0.1],
  again: [[784, 988, 784, 1175], 0.08],
  win: [[523, 659, 784, 1047, 784, 1047, 1319], 0.11],
  over: [[523, 440, 523], 0.18],
};

/** @type {AudioContext | undefined} */
let audio;

// Browsers allow sound only after the person has touched the page.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    if (!window.AudioContext) return;
    audio ??= new AudioContext();
    audio.resume();
  });
}

export const isMuted = () => recall("muted", false);
export const toggleMute = () => remember("muted", !isMuted());

/** @param {string} name */
export function sound(name) {
  if (audio?.state !== "running" || isMuted() || document.hidden) return;
  const [notes, gap] = TUNES[name];
  for (const [number, frequency] of notes.entries()) {
    const at = audio.currentTime + number * gap;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.14, at + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, at + gap * 2.5);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + gap * 2.5);
  }
}
