// Every sound is made here from noise and sine waves, so there is nothing to download.
import { optional } from "./optional.js";

let audio = null;
let noise = null;

function fade(start, length, volume) {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, audio.currentTime + start);
  gain.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + start + length);
  gain.connect(audio.destination);
  return gain;
}

function run(source, start, length) {
  source.start(audio.currentTime + start);
  source.stop(audio.currentTime + start + length);
}

function knock(start, frequency, length, volume) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 })).connect(fade(start, length, volume));
  run(source, start, length);
}

function tone(start, frequency, length, volume) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  source.connect(fade(start, length, volume));
  run(source, start, length);
}

function slam(start) {
  tone(start, 85, 0.22, 0.6);
  knock(start, 400, 0.12, 1);
}

const tune = (notes, gap) => notes.forEach((note, index) => tone(index * gap, note, 0.4, 0.14));

const SOUNDS = {
  rattle() {
    for (let hit = 0; hit < 12; hit++) knock(hit * 0.04 + Math.random() * 0.03, 1600 + Math.random() * 2200, 0.04, 0.7);
    slam(0.55);
  },
  slam: () => slam(0),
  bid: () => knock(0, 900, 0.06, 0.7),
  tick: () => knock(0, 2400, 0.05, 0.7),
  reveal: () => tune([523, 784], 0.09),
  lose: () => tune([294, 220], 0.16),
  win: () => tune([523, 659, 784, 1047], 0.11),
};

export function play(name) {
  // Browsers allow no sound before the first tap.
  if (optional(() => navigator.userActivation.hasBeenActive) === false || document.hidden) return;
  // After the next paint: opening the audio device can take longer than a tap may.
  requestAnimationFrame(() => setTimeout(optional, 0, () => playNow(name)));
}

function playNow(name) {
  audio ??= new AudioContext();
  noise ??= whiteNoise();
  resume();
  SOUNDS[name]();
}

const resume = () => audio && audio.state !== "running" && audio.resume().catch(() => {});

// Safari starts audio only from within a tap.
addEventListener("click", () => optional(resume));

function whiteNoise() {
  const buffer = new AudioBuffer({ length: 4096, sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return buffer;
}
