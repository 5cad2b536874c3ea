"""The evening's podium on a small phone."""

from liarsdice.ui.widgets.evening import step_name
from tests.browser.scenes import show_scene


def test_the_steps_stand_above_the_buttons(visit):
    page = visit.for_layout(viewport=(667, 280))
    show_scene(page, "podium")
    steps, footer = (page.locator(selector).bounding_box() for selector in (".rostrum", ".evening > footer"))
    assert steps["y"] >= 0
    assert steps["y"] + steps["height"] <= footer["y"]


def test_a_long_name_stays_on_one_line(visit):
    page = visit.for_layout(viewport=(667, 375))
    show_scene(page, "podium")
    name = page.locator(".place-1 .plinth b").first
    one_line = name.bounding_box()["height"]
    name.evaluate("(name) => { name.textContent = 'Bartholomew'; }")
    assert name.bounding_box()["height"] == one_line


def test_a_long_name_shrinks_to_fit_its_step(visit):
    page = visit.for_layout(viewport=(320, 568))
    show_scene(page, "podium")
    name = page.locator(".place-1 .plinth b").first
    name.evaluate("(name, markup) => { name.outerHTML = markup; }", str(step_name("Bartholomew")))
    assert name.evaluate("(name) => name.offsetHeight / parseFloat(getComputedStyle(name).fontSize)") < 1.5
