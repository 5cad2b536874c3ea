// Makes every sound from noise and oscillators, so there is nothing to download.
// A phone's speaker gives little below 300 Hz, so each low sound has higher partials to carry it.

const SILENT = 0.0005; // An exponential fade cannot reach zero.
const [C4, E4, G4, C5, E5, G5, C6] = [262, 330, 392, 523, 659, 784, 1047];

/** @typedef {{at: number, length: number, volume: number, attack?: number}} Envelope Times are in seconds. */

export class Synth {
  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.audio = audio;
    this.noise = new AudioBuffer({ length: 16384, sampleRate: audio.sampleRate });
    this.noise.copyToChannel(Float32Array.from({ length: this.noise.length }, () => between(-1, 1)), 0);
    // A soft limiter, for sounds that overlap. The curve takes up to twice full scale, hence the halving.
    const curve = Float32Array.from({ length: 1025 }, (_, step) => Math.tanh(step / 256 - 2));
    this.output = new GainNode(audio, { gain: 0.5 });
    this.output.connect(new WaveShaperNode(audio, { curve })).connect(audio.destination);
  }

  /**
   * A note, which slides to `endPitch` if that is given.
   * @param {Envelope & {pitch: number, endPitch?: number, type?: OscillatorType}} note
   */
  tone({ pitch, endPitch = pitch, type = "sine", ...envelope }) {
    const source = new OscillatorNode(this.audio, { type });
    const start = this.audio.currentTime + envelope.at;
    source.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, start + envelope.length);
    this.#play(source, source, envelope);
  }

  /**
   * A band of noise. The higher its `q`, the narrower the band and the more it rings.
   * @param {Envelope & {pitch: number, q: number}} band
   */
  hiss({ pitch, q, ...envelope }) {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.noise, loop: true });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: pitch, Q: q });
    this.#play(source, source.connect(filter), envelope);
  }

  /**
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} last The end of the chain that begins at `source`.
   * @param {Envelope} envelope
   */
  #play(source, last, { at, length, volume, attack = 0.002 }) {
    const start = this.audio.currentTime + at;
    const level = new GainNode(this.audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + attack)
      .exponentialRampToValueAtTime(SILENT, start + length);
    last.connect(level).connect(this.output);
    source.start(start);
    source.stop(start + length);
  }
}

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/** @typedef {(synth: Synth, at: number, volume: number) => void} Hit */

/** One die striking another. @type {Hit} */
function clack(synth, at, volume) {
  synth.hiss({ at, length: 0.05, volume, pitch: between(1700, 3400), q: 5 });
}

/** A leather cup coming down on a wooden table. @type {Hit} */
function thud(synth, at, volume) {
  synth.tone({ at, length: 0.42, volume: volume * 0.55, pitch: 125, endPitch: 45 });
  synth.tone({ at, length: 0.26, volume: volume * 0.3, pitch: 235, endPitch: 170, type: "triangle" });
  synth.tone({ at, length: 0.2, volume: volume * 0.3, pitch: 410, endPitch: 360 });
  synth.hiss({ at, length: 0.16, volume: volume * 0.9, pitch: 650, q: 1 });
}

/** @typedef {(synth: Synth, at: number, pitch: number, length: number, volume: number) => void} Instrument */

/** A wooden bar, as on a marimba. @type {Instrument} */
function bar(synth, at, pitch, length, volume) {
  synth.tone({ at, length, volume, pitch, type: "triangle" });
  synth.tone({ at, length: length / 4, volume: volume / 4, pitch: pitch * 4 });
}

/** A small brass bell. No other sound rings like it, so it can only mean your turn. @type {Instrument} */
function bell(synth, at, pitch, length, volume) {
  synth.tone({ at, length, volume, pitch });
  synth.tone({ at, length: length * 0.6, volume: volume / 3, pitch: pitch * 2 });
  synth.tone({ at, length: length * 0.3, volume: volume / 4, pitch: pitch * 2.76 });
}

/** By the names in `Sound`, in liarsdice/ports.py. @type {Record<string, (synth: Synth) => void>} */
export const SOUNDS = {
  // Four shakes, each a bump of leather and a spray of dice, and then the cup comes down.
  rattle(synth) {
    for (const at of [0, 0.125, 0.25, 0.375]) {
      synth.hiss({ at, length: 0.15, volume: 1.1, attack: 0.015, pitch: between(300, 420), q: 2 });
      for (const die of [0, 0.025, 0.05, 0.075]) clack(synth, at + die + between(0, 0.02), between(0.8, 1.5));
    }
    thud(synth, 0.55, 0.75);
    clack(synth, 0.62, 0.5);
  },
  // The call: a hard thud, which makes the dice jump.
  slam(synth) {
    thud(synth, 0, 1);
    for (const at of [0.07, 0.11, 0.17]) clack(synth, at, 0.8 - 3 * at);
  },
  // A knuckle on the table.
  bid(synth) {
    const pitch = between(185, 205);
    synth.tone({ at: 0, length: 0.2, volume: 0.4, pitch, endPitch: pitch * 0.75 });
    synth.tone({ at: 0, length: 0.13, volume: 0.3, pitch: pitch * 2.4 });
    synth.hiss({ at: 0, length: 0.06, volume: 0.8, pitch: 1100, q: 2 });
  },
  // Leather sliding off felt, and the hollow of the cup.
  lift(synth) {
    synth.hiss({ at: 0, length: 0.3, volume: 0.45, attack: 0.07, pitch: 1100, q: 0.8 });
    synth.tone({ at: 0.03, length: 0.25, volume: 0.22, attack: 0.03, pitch: 210, endPitch: 520 });
  },
  // A die set down in the count.
  tick(synth) {
    clack(synth, 0, 0.9);
    synth.tone({ at: 0, length: 0.12, volume: 0.33, pitch: 880, endPitch: 820 });
  },
  // A heartbeat, under two notes a semitone apart that climb and swell.
  tension(synth) {
    for (const pitch of [220, 233]) {
      synth.tone({ at: 0, length: 1.3, volume: 0.17, attack: 1.1, pitch, endPitch: pitch * 2.2, type: "triangle" });
    }
    synth.hiss({ at: 0, length: 1.3, volume: 0.12, attack: 1.1, pitch: 2400, q: 1 });
    for (const at of [0, 0.17, 0.55, 0.72]) synth.tone({ at, length: 0.25, volume: 0.25, pitch: 110, endPitch: 55 });
  },
  reveal(synth) {
    bar(synth, 0, C5, 0.5, 0.3);
    bar(synth, 0.1, G5, 0.7, 0.3);
    bar(synth, 0.1, C4, 0.7, 0.18);
  },
  // Three falling notes, and a die that bounces away.
  lose(synth) {
    bar(synth, 0, G4, 0.45, 0.33);
    bar(synth, 0.17, 311, 0.45, 0.33);
    bar(synth, 0.34, C4, 0.8, 0.33);
    bar(synth, 0.34, C4 / 2, 0.8, 0.18);
    for (const at of [0.55, 0.7, 0.8, 0.86]) clack(synth, at, 1.2 - at);
  },
  // A run up to a full chord, with sparkle on top.
  win(synth) {
    [G4, C5, E5, G5, E5].forEach((pitch, step) => bar(synth, step * 0.11, pitch, 0.4, 0.28));
    thud(synth, 0.6, 0.35);
    for (const pitch of [C4 / 2, E4, G4, C5, G5, C6]) bar(synth, 0.6, pitch, 1.7, 0.12);
    [C6, 2 * E5, 2 * G5, 2 * C6].forEach((pitch, step) => bar(synth, 0.8 + step * 0.08, pitch, 0.6, 0.08));
  },
  // It waits a moment, so that it is heard apart from the knock of the bid before it.
  turn(synth) {
    bell(synth, 0.12, 988, 0.7, 0.26);
    bell(synth, 0.27, 1319, 1.1, 0.3);
  },
};
