import re

import pytest

from lab import messages
from liarsdice import Bid
from liarsdice.publish.catalogues import CATALOGUES, translated
from tests.browser.online_scenes import NAMES as ONLINE_NAMES
from tests.browser.scenes import SCENES, markup_of
from tests.saved import match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.support.untranslated import untranslated
from tests.ui.playing import kept, phone_after, tap_through


@pytest.fixture(scope="module")
def source():
    return messages.template()


@pytest.mark.parametrize("tag", translated())
def test_a_catalogue_is_whole_and_current(tag, source):
    assert list(messages.faults(messages.read(tag), source)) == []
    assert (CATALOGUES / f"{tag}.md").exists()


def test_french_has_no_word_before_a_name_that_a_vowel_would_shorten():
    elides = re.compile(r"\b(de|le|la|\w*que|ne|si) \{(names?|others|bot|stand_in)\}", re.IGNORECASE)
    assert [each.string for each in messages.read("fr") if elides.search(str(each.string))] == []


@pytest.mark.parametrize(("plain", "word"), [(True, "飞"), (False, "叫")])
def test_chinese_names_the_raise_from_plain_to_wild(plain, word):
    match = match_at("bar", [Bid(3, 4, plain)], opener=1)
    picked = match.document() | {"picker": {"bid": ["bid", 6, 4], "prefers_plain": False}}
    phone = phone_after(stored(match) | {"liarsdice:game": text(picked)}, [], "zh")
    assert phone.control("bid").name.startswith(word)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda catalogue: catalogue.delete("Done"), "missing"),
        (lambda catalogue: catalogue.add("Gone", "Weg"), "stale"),
        (lambda catalogue: setattr(catalogue["Done"], "string", ""), "not translated"),
        (lambda catalogue: catalogue["Done"].flags.add("fuzzy"), "not translated"),
        (lambda catalogue: setattr(catalogue["{name} wins!"], "string", "{nom} gagne"), "its fields differ"),
        (lambda catalogue: setattr(catalogue["{name} wins!"], "string", "{name gagne"), "a stray brace"),
    ],
)
def test_each_kind_of_fault_is_found(spoil, fault, source):
    spoil(catalogue := messages.pseudo())
    assert [found.partition(":")[0] for found in messages.faults(catalogue, source)] == [fault]


@pytest.mark.parametrize("name", SCENES)
def test_no_word_on_any_screen_bypasses_the_catalogue(name):
    typed = re.findall(r'"names":\[.*?\]|"forfeit_text":".*?"', " ".join(SCENES[name].items.values()))
    assert untranslated(markup_of(name, messages.PSEUDO), [*typed, *ONLINE_NAMES]) == set()


def test_the_check_notices_english():
    assert {"Roll", "dice"} < untranslated(Phone().display.markup, [])


def test_switching_in_mid_game_loses_nothing_and_no_save_carries_a_language():
    phone = Phone(storage=MemoryStorage(stored(match_at())))
    game = kept(phone, "game")
    phone.language.offered = {"en": "English", messages.PSEUDO: "Pseudo"}
    tap_through(phone, "game-menu", "home", "languages", ("language", messages.PSEUDO), "done", "continue")
    assert messages.PSEUDO_OPEN in phone.control("bid").name
    assert (kept(phone, "game"), phone.storage.items["liarsdice:language"]) == (game, messages.PSEUDO)
    phone.app.back(0)
    assert tap_through(phone, "roll").saved.game.names[0] == "Player 1"


def test_a_language_that_cannot_be_downloaded_leaves_the_old_one():
    phone = Phone()
    phone.language.offered, phone.language.reachable = {"en": "English", "xx": "Other"}, False
    tap_through(phone, "Language", ("language", "xx"))
    assert "could not be downloaded" in phone.text
    assert "liarsdice:language" not in phone.storage.items
