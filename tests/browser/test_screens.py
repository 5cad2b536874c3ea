"""Every screen, at every size, for layout and for axe-core."""

import pytest

from lab.messages import PSEUDO
from tests.browser.scenes import SCENES, markup_of, show_scene
from tests.browser.tables import hard_cases, one_round

SIZES = [(320, 568), (360, 640), (375, 667), (667, 375), (768, 1024), (1280, 720), (1920, 1080)]
LANGUAGES = ["en", "de", "es", "fr", "zh"]

MEASURE = """async () => {
  if (document.querySelector(".notice")) await new Promise(requestAnimationFrame); // it follows a resize
  const root = document.documentElement;
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((node) => [node.id || node.className, node.getBoundingClientRect()])
    .filter(([, box]) => box.width);
  const targets = boxes("#app :is(button, a, input, select):not(.notice *)");
  const inReach = ":is(h1, h2, a, .link, header button, .hand, #liar, #bid, .boot-note):not(.notice *)";
  const inBar = (id) => document.getElementById(id)?.closest(".panel > footer");
  const across = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
  const overlap = ([id, a], [other, b]) =>
    id < other && ![id, other].some(inBar) && across(a, b, "left", "right") && across(a, b, "top", "bottom");
  return {
    scrolls: root.scrollHeight > innerHeight,
    small: targets.filter(([, box]) => Math.min(box.width, box.height) < 43.5).map(([id]) => id),
    cutOff: boxes("#app :is(button, select, h1, h2, p, .dice, .hand, .place)")
      .filter(([, box]) => box.left < -0.5 || box.right > innerWidth + 0.5).map(([id]) => id),
    shortened: [...document.querySelectorAll("#app bdi")]
      .filter((name) => name.textContent.length <= "Player 1".length)
      .filter((name) => name.scrollWidth > name.clientWidth + 1)
      .map((name) => name.textContent),
    underNotice: boxes(".notice, .boot-note").flatMap(([own, notice]) => boxes(inReach)
      .filter(([id]) => id !== own)
      .filter(([, box]) => across(notice, box, "left", "right") && across(notice, box, "top", "bottom"))
      .map(([id]) => id)),
    overlapping: targets.flatMap((a) => targets.filter((b) => overlap(a, b)).map(([id]) => [a[0], id])),
  };
}"""
SPOILT_LABELS = """() => [...document.querySelectorAll(".card small, .choose-skill small")]
  .filter((label) => label.scrollWidth > label.clientWidth
    || label.offsetHeight > 2 * parseFloat(getComputedStyle(label).fontSize))
  .map((label) => label.textContent)"""
SMALL_TEXT = """() => [...document.querySelectorAll("#app *")]
  .filter((node) => [...node.childNodes].some((child) => child.nodeName === "#text" && child.data.trim()))
  .map((node) => [node, parseFloat(getComputedStyle(node).fontSize)])
  .filter(([node, size]) => node.checkVisibility() && size > 0 && size < 12) // a size of 0 hides text
  .map(([node]) => node.textContent)"""
# In forced colours axe pairs our text colours with the system's background, which the browser never paints.
AXE = """async () => {
  const enabled = !matchMedia("(forced-colors: active)").matches;
  const rules = { "target-size": { enabled: true }, "color-contrast": { enabled } };
  const { violations } = await axe.run({ rules });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
}"""


def faults_by_scene(page, look, language="en"):
    found = {}
    for name in SCENES:
        show_scene(page, name, language)
        if faults := look(name):
            found[name] = faults
    return found


def test_targets_are_large_and_nothing_overlaps_or_is_cut_off_at_any_size(visit):
    page = visit.for_layout()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})

        def look(name, size=(width, height)):
            measured = page.evaluate(MEASURE)
            must_fit = SCENES[name].one_screen and size[1] >= 640
            measured["scrolls"] = measured["scrolls"] and must_fit
            return {fault: where for fault, where in measured.items() if where}

        assert faults_by_scene(page, look) == {}, f"at {width}×{height}"


@pytest.mark.parametrize("language", [PSEUDO, "de", "zh"])
def test_nothing_overlaps_or_is_cut_off_in_other_languages(visit, language):
    page = visit.for_layout()

    def look(_):
        found = []
        for width, height in [(320, 568), (667, 375)]:
            page.set_viewport_size({"width": width, "height": height})
            measured = page.evaluate(MEASURE)
            found += [(width, fault) for fault in measured["cutOff"] + measured["overlapping"]]
        return found

    assert faults_by_scene(page, look, language) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_under_12_px(visit, language):
    page, markups = visit.for_layout(), [markup_of(name, language) for name in SCENES]
    markups += [*one_round(8, 1, language).values(), *hard_cases(8, language).values()]
    page.evaluate("(tag) => { document.documentElement.lang = tag; }", language)
    in_each = f"(all) => all.flatMap((markup) => {{ app.innerHTML = markup; return ({SMALL_TEXT})(); }})"
    small = set()
    for width, height in [(320, 454), (667, 280), (860, 530)]:
        page.set_viewport_size({"width": width, "height": height})
        small.update(page.evaluate(in_each, markups))
    assert small == set()
    assert page.evaluate(in_each, ["<small><small><small>tiny</small></small></small>"]) == ["tiny"]


def test_the_offline_note_covers_no_title_link_or_other_notice(visit):
    page = visit.for_layout()
    show_scene(page, "notice")
    page.evaluate("document.getElementById('boot-offline').hidden = false")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#boot-offline").is_visible()
        assert page.evaluate(MEASURE)["underNotice"] == [], f"at {width}×{height}"


def test_a_notice_leaves_hide_in_reach_in_every_language(visit):
    page = visit.for_layout()
    for language in LANGUAGES:
        show_scene(page, "shared-notice", language)
        for width, height in [*SIZES, (320, 454), (667, 280), (860, 600)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator("#cover-up").is_visible()
            assert page.locator(".notice").is_visible()
            assert page.evaluate(MEASURE)["underNotice"] == [], f"{language} at {width}×{height}"


def test_no_label_on_the_home_screen_is_shortened_or_broken_in_any_language(visit):
    page = visit.for_layout()
    found = []
    for language in LANGUAGES:
        for scene in ["menu", "menu-rivals"]:
            show_scene(page, scene, language)
            for width, height in [*SIZES, (390, 844)]:
                page.set_viewport_size({"width": width, "height": height})
                found += [(width, text) for text in page.evaluate(SPOILT_LABELS)]
    assert found == []


def test_nothing_is_cut_off_with_text_at_200_percent(visit):
    page = visit.for_layout()
    page.evaluate("document.documentElement.style.fontSize = '200%'")

    def look(_):
        measured = page.evaluate(MEASURE)
        return measured["cutOff"] + measured["overlapping"]

    assert faults_by_scene(page, look) == {}


@pytest.mark.parametrize(
    "options", [{}, {"forced_colors": "active", "viewport": (1280, 720)}], ids=["phone", "forced"]
)
def test_axe_finds_no_violation_on_any_screen(visit, axe_source, options):
    page = visit.for_layout(**options)
    page.evaluate(axe_source)
    size = page.viewport_size

    def look(_):
        # At its whole height: axe takes a row that is scrolling under a sticky bar for a small target.
        page.set_viewport_size(size | {"height": page.evaluate("document.documentElement.scrollHeight")})
        violations = page.evaluate(AXE)
        page.set_viewport_size(size)
        return violations

    assert faults_by_scene(page, look) == {}


def test_motion_follows_the_preference_and_the_speed(visit):
    page = visit()
    # Faces blink at their own pace, whatever the game's speed.
    durations = """document.getAnimations().filter(({ animationName }) => animationName !== "shut-eyes")
      .map((animation) => animation.effect.getTiming().duration)"""
    show_scene(page, "thinking")
    normal = max(page.evaluate(durations))
    show_scene(page, "result")
    show_scene(page, "thinking", speed="fast")
    assert 0 < max(page.evaluate(durations)) < normal
    show_scene(page, "result")
    show_scene(page, "thinking", speed="instant")
    assert page.evaluate(durations) == []
    page.emulate_media(reduced_motion="reduce")
    show_scene(page, "result")
    show_scene(page, "thinking")
    assert page.evaluate("document.getAnimations().length") == 0
