"""The looks that `theme=` names, and a host's own."""

import random

import pytest
from playwright.sync_api import expect

from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import SITE
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.options import SiteOptions, read_text, theme_names
from tests.browser.scenes import SCENES, show_scene
from tests.support.driver import tap, wait_for

THEMES = theme_names((SITE / "css/05-themes.css").read_text("utf-8"))
GROUNDS = [["felt"], ["felt-light"], ["felt-dark"], ["cloth"], ["cloth-dark"], ["bar"]]
GROUNDS += [[*ground, "well"] for ground in GROUNDS]
# Lettering or a line, the backgrounds under it from the bottom up, and the contrast that WCAG AA asks.
PAIRS = [
    *((ink, ground, 4.5) for ink in ("text", "muted", "accent", "alert") for ground in GROUNDS),
    *(("text", [*ground, "raised"], 4.5) for ground in GROUNDS),
    *((ink, [f"roll-{n}"], 4.5) for ink in ("text", "muted") for n in range(7)),
    *(("line", ground, 3) for ground in GROUNDS),
    *[("on-gold", ["gold"], 4.5), ("ink", ["ivory"], 4.5), ("on-red", ["red"], 4.5)],
]
CONTRASTS = """(pairs) => {
  const style = getComputedStyle(document.documentElement);
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const painted = (names) => {
    for (const name of names) {
      canvas.fillStyle = style.getPropertyValue(`--${name}`);
      canvas.fillRect(0, 0, 1, 1);
    }
    return new axe.commons.color.Color(...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3));
  };
  return pairs.map(([ink, ground]) => axe.commons.color.getContrast(painted(ground), painted([ink])));
}"""
# axe gives up on a gradient, so each gives way to the one of its colours that contrasts least.
FLATTEN = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body::before { display: none } body { background: var(--felt-light) }");
  document.adoptedStyleSheets = [sheet];
}"""
USE_LOOK = """([css, isLight]) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  if (isLight) document.documentElement.dataset.theme = "light";
  else delete document.documentElement.dataset.theme;
}"""
AXE_CONTRAST = """async () => {
  const { violations, passes } = await axe.run("#app", { runOnly: ["color-contrast"] });
  return [violations.flatMap(({ nodes }) => nodes.map((node) => String(node.target))), passes.length];
}"""


def test_every_theme_has_the_contrast_of_wcag_aa(visit, axe_source):
    assert {"felt", "light", "midnight"} <= set(THEMES)
    page = visit(reduced_motion="reduce")
    page.evaluate(axe_source)
    page.evaluate(FLATTEN)
    faults, judged = {}, 0
    for theme in THEMES:
        page.evaluate("(theme) => { document.documentElement.dataset.theme = theme; }", theme)
        ratios = zip(PAIRS, page.evaluate(CONTRASTS, PAIRS), strict=True)
        faults[theme] = [(*pair, round(ratio, 2)) for pair, ratio in ratios if ratio < pair[2]]
        # A colour that is not the theme's shows up in the light one, so the others take a sample.
        for name in list(SCENES)[:: 1 if theme == "light" else 8]:
            show_scene(page, name)
            faults[theme, name], passed = page.evaluate(AXE_CONTRAST)
            judged += passed
    assert {where: found for where, found in faults.items() if found} == {}
    assert judged > len(SCENES)


def test_any_colours_that_an_owner_chooses_have_the_contrast_of_wcag_aa(visit, host, axe_source):
    host.hold("python-")
    page = visit(host.url, ready=False)
    page.evaluate(axe_source)
    pairs = [*PAIRS, *((pip, [side], 3) for pip in ("pip", "wild") for side in ("dice", "dice-light"))]
    # The greys either side of where black starts to read better than white are the hardest.
    hard = ["#757575", "#767676", "#000000", "#ffffff", "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#12355b"]
    colours = hard + [f"#{random.randbytes(3).hex()}" for _ in range(40)]
    looks = [Look(felt=felt, buttons=random.choice(colours), dice=felt) for felt in colours]
    faults = {}
    for look in [*looks, *(Look(buttons=colour) for colour in hard)]:
        page.evaluate(USE_LOOK, [look.stylesheet(), look.is_light])
        ratios = zip(pairs, page.evaluate(CONTRASTS, pairs), strict=True)
        faults[look] = [(*pair, round(ratio, 2)) for pair, ratio in ratios if ratio < pair[2]]
    assert {look: found for look, found in faults.items() if found} == {}


def test_a_hosts_own_look_is_there_before_python_and_offline(visit, host, parts, tmp_path):
    (tmp_path / "look.css").write_text(':root[data-theme="ours"] { --felt-dark: #102030; }', "utf-8-sig")
    host.files = assemble(parts, SiteOptions(stylesheets=[read_text("--theme", tmp_path / "look.css")]))
    host.hold("python-")
    page = visit(host.url + "?theme=Ours", ready=False, service_workers="allow")
    expect(page.locator("html")).to_have_css("background-color", "rgb(16, 32, 48)")
    host.released.set()
    wait_for(page, "offline")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.go_away()
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(16, 32, 48)")
    wait_for(page)
    tap(page, "How to play")  # from the part of the game that comes later
    expect(page.get_by_role("heading", name="An example")).to_be_attached()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"\xff", "UTF-8"), (b" " * 10**6, "over")],
    ids=["missing", "binary", "large"],
)
def test_a_stylesheet_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "look.css").write_bytes(content)
    with pytest.raises(BuildError, match=cause):
        read_text("--theme", tmp_path / "look.css")
