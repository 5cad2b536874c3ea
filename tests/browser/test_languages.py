"""Which language a visitor meets, from the first paint on."""

import re

import pytest
from playwright.sync_api import expect

from lab import messages
from liarsdice.publish.catalogues import translated
from tests.browser.conftest import USE_DISPLAY_FONT
from tests.browser.reading import DRAW, whole_screen
from tests.browser.test_online import remote_page
from tests.saved import match_at, storing
from tests.support import driver
from tests.support.driver import tap
from tests.support.phone import Phone


def says(tag, english):
    return messages.read(tag)[english].string


def catalogues_asked_for(context):
    asked = []
    context.on("request", lambda request: asked.extend(re.findall(r"/(\w+)-\w+\.mo$", request.url)))
    return asked


@pytest.mark.parametrize(
    ("query", "chosen", "browser_says", "tag"),
    [
        ("", None, "en-GB", "en"),
        ("", None, "pt-BR", "en"),
        ("", None, "es-CL", "es"),
        ("", None, "zh-TW", "zh"),
        ("", "de", "fr-CA", "de"),
        ("?rules=dudo&amp;LANG=fr-CA", "de", "es", "fr"),
        ("?lang=xx", None, "de-AT", "de"),
    ],
)
def test_the_first_paint_is_in_the_right_language_with_one_catalogue(visit, query, chosen, browser_says, tag):
    context = visit.without_python(
        locale=browser_says,
        init_script=chosen and f"if (location.host) localStorage['liarsdice:language'] = '{chosen}'",
    )
    asked = catalogues_asked_for(context)
    page = visit(query, context=context, ready=False)
    expect(page.locator("#roll")).to_have_text(Phone(language=tag).control("roll").name)
    page.evaluate("async () => void (await liarsdiceWords.first)")
    assert (page.get_attribute("html", "lang"), asked) == (tag, [tag] * (tag != "en"))


@pytest.mark.parametrize("tag", translated())
def test_the_first_paint_is_what_python_goes_on_to_draw(visit, site, tag):
    page = visit(context=visit.without_python(), ready=False)
    for query in (f"?lang={tag}", f"?lang={tag}&rules=bar&humans=3"):
        page.goto(site + query, wait_until="domcontentloaded")
        page.evaluate(USE_DISPLAY_FONT)
        painted = whole_screen(page)
        page.evaluate(DRAW, Phone(query, language=tag).display.markup)
        assert whole_screen(page) == painted
    assert page.title() == says(tag, "Liar’s Dice")
    assert page.locator("#boot-retry").text_content() == says(tag, "Retry")


def test_a_language_chosen_in_mid_game_is_kept_and_works_offline(visit, host):
    context = visit.context(service_workers="allow", init_script=storing(match_at(), odds=True))
    asked = catalogues_asked_for(context)
    page = visit(host.url, context=context)
    driver.wait_for(page, "snapshot")
    assert asked == []
    for name in ("Game menu", "Main menu", "Language"):
        tap(page, name)
    page.get_by_role("radio", name="Deutsch").check()
    tap(page, says("de", "Done"))
    tap(page, says("de", "Continue your game"))
    expect(page.locator("#app")).to_contain_text(re.compile(r"\d\s%"))  # German parts a number from its sign
    remote_page(page).until(  # wait_for_function would take the promise itself for true
        """async () => (await (await caches.open((await caches.keys())[0])).keys())
          .some(({ url }) => url.includes(".mo"))"""
    )
    context.set_offline(True)
    visit.expect_errors("ERR_INTERNET_DISCONNECTED")
    page.reload()
    visit.wait_until_ready(page)
    expect(page.get_by_role("group", name=says("de", "Your dice"))).to_be_visible()
    assert page.get_attribute("html", "lang") == "de"


def test_without_its_catalogue_the_game_plays_in_english(visit):
    context = visit.context(locale="es")
    context.route("**/*.mo", lambda route: route.fulfill(body="<!doctype html>Not found"))
    page = visit(context=context)
    tap(page, "Roll the dice")
    assert page.get_attribute("html", "lang") == "en"
