"""The sounds, rendered offline and measured, and how audio starts on an iPhone."""

from typing import get_args

import pytest

from liarsdice.ports import Sound
from liarsdice.publish.paths import SITE
from tests.support.driver import tap

# Loudness is that of the loudest tenth of a second, in dB below full scale.
MEASURE = """async (source) => {
  const script = new Blob([source], { type: "text/javascript" });
  const { SOUNDS, Synth } = await import(URL.createObjectURL(script));
  const RATE = 48000, TENTH = RATE / 10;
  async function render(name, filter) {
    let seed = 1;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const audio = new OfflineAudioContext(1, 3 * RATE, RATE);
    SOUNDS[name](new Synth(audio));
    const buffer = await audio.startRendering();
    if (!filter) return buffer.getChannelData(0);
    const filtered = new OfflineAudioContext(1, 3 * RATE, RATE);
    const player = new AudioBufferSourceNode(filtered, { buffer });
    player.connect(new BiquadFilterNode(filtered, { Q: -3, ...filter })).connect(filtered.destination);
    player.start();
    return (await filtered.startRendering()).getChannelData(0);
  }
  const energy = (samples) => samples.reduce((sum, sample) => sum + sample * sample, 0);
  const level = (samples, at) => 10 * Math.log10(energy(samples.subarray(at, at + TENTH)) / TENTH + 1e-12);
  const levels = (samples) => Array.from({ length: 116 }, (_, step) => level(samples, (step * TENTH) / 4));
  const measured = {};
  for (const name of Object.keys(SOUNDS)) {
    const whole = await render(name);
    const onPhone = levels(await render(name, { type: "highpass", frequency: 300 }));
    measured[name] = {
      length: whole.findLastIndex((sample) => Math.abs(sample) > 0.003) / RATE,
      peak: whole.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      loudness: Math.max(...levels(whole)),
      on_phone: Math.max(...onPhone),
      loudest_at: onPhone.indexOf(Math.max(...onPhone)) / 40,
      bass: energy(await render(name, { type: "lowpass", frequency: 250 })) / energy(whole),
    };
  }
  return measured;
}"""

# As on an iPhone, audio stays suspended unless it is resumed during a tap.
IPHONE_AUDIO = """
  window.GestureEvent = class {};
  window.audio = { unlocked: false, notes: 0 };
  const get = () => (audio.unlocked ? "running" : "suspended");
  Object.defineProperty(AudioContext.prototype, "state", { get });
  AudioContext.prototype.resume = () => {
    audio.unlocked ||= ["click", "touchend"].includes(window.event?.type);
    return audio.unlocked ? Promise.resolve() : new Promise(() => {});
  };
  OscillatorNode.prototype.start = () => audio.notes++;
  OscillatorNode.prototype.stop = () => {};
"""

LONGEST = {"tick": 0.15, "bid": 0.25, "lift": 0.35, "slam": 0.5, "reveal": 0.8, "win": 2.5}  # seconds


@pytest.fixture(scope="module")
def sounds(browser):
    with browser.new_context() as context:
        return context.new_page().evaluate(MEASURE, (SITE / "page/synth.js").read_text("utf-8"))


def test_every_sound_that_the_game_names_is_made(sounds):
    assert set(sounds) == set(get_args(Sound))


@pytest.mark.parametrize("name", get_args(Sound))
def test_a_sound_is_short_and_about_as_loud_as_the_others(sounds, name):
    sound = sounds[name]
    assert 0.05 < sound["length"] < LONGEST.get(name, 1.4)
    assert sound["peak"] < 0.85
    assert -25 < sound["on_phone"] <= sound["loudness"] < -12


def test_wood_and_leather_have_body(sounds):
    assert min(sounds[name]["bass"] for name in ("rattle", "slam", "bid")) > 0.3


def test_the_tension_builds_to_its_end(sounds):
    assert sounds["tension"]["loudest_at"] > 0.7 * sounds["tension"]["length"]


def test_your_turn_rings_out_over_the_bids_on_a_phones_speaker(sounds):
    turn, bid = sounds["turn"], sounds["bid"]
    assert turn["on_phone"] > bid["on_phone"] + 4
    assert turn["length"] > 4 * bid["length"]
    assert turn["bass"] < 0.02


def test_an_iphone_plays_the_sound_of_its_very_first_tap(visit):
    page = visit(init_script=IPHONE_AUDIO)
    assert page.evaluate("audio") == {"unlocked": False, "notes": 0}
    tap(page, "Roll the dice")
    page.wait_for_function("() => audio.unlocked && audio.notes")
