"""The table at its most crowded: nothing overlaps or is out of view, and no seat moves."""

from pathlib import Path

import pytest

from lab.messages import PSEUDO
from tests.browser.reading import DRAW
from tests.browser.scenes import markup_of
from tests.browser.tables import hard_cases, one_round

# What is left of a phone's screen with the browser's bars showing.
LOW = [(320, 454), (360, 500), (667, 280), (844, 290)]
SIZES = [*LOW, (320, 568), (568, 320), (375, 667), (768, 1024), (1024, 600), (1440, 900), (3840, 2160)]
GEOMETRY = Path(__file__).with_name("geometry.js").read_text("utf-8")


@pytest.fixture
def page(visit):
    page = visit.for_layout(context=visit.without_python(reduced_motion="reduce"), ready=False)
    page.wait_for_function("() => globalThis.liarsdicePage")  # which waits for the table's styles
    return page


def measure(page, markup):
    page.evaluate(DRAW, markup)
    return page.evaluate(GEOMETRY)


def faults_at(page, seats, language="en"):
    page.evaluate("(tag) => { document.documentElement.lang = tag; }", language)
    rounds, others = (
        {"alone": one_round(seats, 1, language), "shared": one_round(seats, seats, language)},
        hard_cases(seats, language),
    )
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for who, moments in rounds.items():
            measured = {moment: measure(page, markup) for moment, markup in moments.items()}
            for moment, now in measured.items():
                # On the lowest screens, a wordy tray takes its room from the felt.
                moved = now["seats"] != measured["opening"]["seats"] and (width, height) not in LOW
                found[f"{width}×{height}", who, moment] = now["faults"] + ["the seats moved"] * moved
        found |= {
            (f"{width}×{height}", name): measure(page, markup)["faults"] for name, markup in others.items()
        }
    return {(seats, *where): faults for where, faults in found.items() if faults}


def test_every_table_fits_and_its_seats_stay_put(page):
    assert {where: faults for seats in range(2, 9) for where, faults in faults_at(page, seats).items()} == {}


@pytest.mark.parametrize("language", [PSEUDO, "de", "zh"])
def test_the_table_fits_in_other_languages(page, language):
    found = {
        where: faults for seats in (2, 5, 8) for where, faults in faults_at(page, seats, language).items()
    }
    assert found == {}


def test_the_lesson_and_the_drill_fit_the_lowest_phone(page):
    page.set_viewport_size({"width": 320, "height": 454})
    for scene in ("lesson", "drill", "drill-answered"):
        page.evaluate(DRAW, markup_of(scene, "en"))
        assert page.evaluate("document.documentElement.scrollHeight") == 454, scene


def test_no_bubble_or_badge_covers_a_lone_rivals_face_on_the_lowest_phone(page):
    page.set_viewport_size({"width": 320, "height": 454})
    page.evaluate(DRAW, hard_cases(2)["missed"])
    head = page.locator(".far .figure").bounding_box()
    badge, bubble = (page.locator(f".far {piece}").bounding_box() for piece in (".badge", ".remark"))
    assert badge["x"] + badge["width"] < head["x"] + 0.2 * head["width"]
    assert bubble["x"] > head["x"] + 0.8 * head["width"]


def test_the_measure_notices_a_crowded_table(page):
    page.set_viewport_size({"width": 160, "height": 300})
    faults = " ".join(measure(page, one_round(8)["verdict"])["faults"])
    assert all(fault in faults for fault in ("scrolls", "overlaps", "over the edge"))
