// Plays the game's sounds, as soon as the browser allows any.
import { optional } from "./optional.js";
import { SOUNDS, Synth } from "./synth.js";

const STALE_MS = 400; // A sound that has waited longer for the audio device no longer fits what is on screen.

// Safari starts audio only from within a tap. Other browsers allow it at any time after one.
const STARTS_ONLY_IN_A_TAP = "GestureEvent" in globalThis;

/** @type {{audio: AudioContext, synth: Synth} | undefined} */
let device;

/** Opens the audio device, or wakes it after a phone call or a spell in the background. */
async function wake() {
  if (!device) {
    const audio = new AudioContext();
    device = { audio, synth: new Synth(audio) };
  }
  if (device.audio.state !== "running") await device.audio.resume();
  return device.synth;
}

/** @param {string} name */
async function playNow(name) {
  const waking = wake();
  const since = performance.now();
  const synth = await waking;
  if (performance.now() - since < STALE_MS) SOUNDS[name]?.(synth);
}

/** @param {string} name */
export function play(name) {
  if (optional(() => navigator.userActivation.hasBeenActive) === false || document.hidden) return;
  // After the next paint, as opening the audio device can take longer than a tap may.
  requestAnimationFrame(() => setTimeout(() => void playNow(name).catch(() => {})));
}

for (const type of ["touchend", "click", "keydown"]) {
  addEventListener(type, () => void ((device || STARTS_ONLY_IN_A_TAP) && wake().catch(() => {})), { capture: true });
}
