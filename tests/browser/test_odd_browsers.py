"""Nothing that a browser reports about itself, and no feature that it lacks, stops a game."""

import pytest

from tests.support.driver import hurry, play_game, run_python

QUERY = "?speed=instant&bots=1&names=Bartholomew the Third"

OPTIONAL_FEATURES = """[
  [navigator, "languages vibrate userActivation wakeLock share clipboard connection standalone"],
  [Intl, "Segmenter ListFormat"],
  [window, "AudioContext matchMedia PerformanceObserver"],
  [document, "featurePolicy"],
  [performance, "getEntriesByType"],
]"""

SPOIL = """
const refuse = () => { throw new TypeError("Not in this browser."); };
for (const [owner, names] of FEATURES) {
  for (const name of names.split(" ")) Object.defineProperty(owner, name, DESCRIPTOR);
}
""".replace("FEATURES", OPTIONAL_FEATURES)

METHODS_THROW = """
const refuse = () => { throw new TypeError("Not in this browser."); };
if (isSecureContext) navigator.clipboard.writeText = navigator.wakeLock.request = refuse;
navigator.vibrate = navigator.share = document.featurePolicy.features = refuse;
AudioContext.prototype.resume = AudioParam.prototype.setValueAtTime = refuse;
Intl.Segmenter.prototype.segment = Intl.ListFormat.prototype.format = refuse;
Number.prototype.toLocaleString = Date.prototype.toLocaleDateString = refuse;
"""

FORMATS = """
from liarsdice.text import language
[language().percent(0.25), language().date("2026-03-04"), language().series(["Ana", "Bo", "Cy"])]
"""

SHARE = "new Promise((done) => liarsdicePage.share('text', done))"


def speaking(*tags):
    return f"""Object.defineProperties(navigator, {{
      language: {{ value: {tags[0]!r} }}, languages: {{ value: {list(tags[1:])} }},
    }})"""


@pytest.mark.parametrize(
    "script",
    [
        SPOIL.replace("DESCRIPTOR", "{ value: undefined }"),
        SPOIL.replace("DESCRIPTOR", "{ get: refuse }"),
        METHODS_THROW,
    ],
    ids=["missing", "throw when read", "throw when called"],
)
def test_a_whole_game_plays_without_the_optional_features(visit, script):
    page = visit(QUERY, init_script=script)
    hurry(page)
    assert "Next round" in play_game(page)
    percent, _, names = run_python(page, FORMATS)
    assert (percent, names) == ("25%", "Ana, Bo, Cy")
    assert page.evaluate(SHARE) == "failed"


def test_a_whole_game_plays_with_a_posix_language_tag_in_a_far_time_zone(visit):
    page = visit(QUERY, init_script=speaking("en-US@posix", "en-US@posix"), timezone_id="Pacific/Kiritimati")
    hurry(page)
    assert "Next round" in play_game(page)
    assert run_python(page, FORMATS) == ["25%", "March 4, 2026", "Ana, Bo, and Cy"]


@pytest.mark.parametrize(
    ("tags", "date"),
    [
        (["de-AT"], "4. März 2026"),
        (["C", "", "*", "de_DE.UTF-8"], "4. März 2026"),
        (["en-GB"], "4 March 2026"),
    ],
)
def test_the_language_is_found_in_whatever_the_browser_reports(visit, tags, date):
    assert run_python(visit(init_script=speaking(*tags)), FORMATS)[1] == date
