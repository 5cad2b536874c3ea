"""Each opponent has one name: a player reads "Bram", and never "Shark" in any language."""

import re

import pytest
from babel.messages.pofile import read_po

from liarsdice.bots.roster import LADDER, ROSTER
from liarsdice.publish.catalogues import CATALOGUES, translated
from liarsdice.stored.characters import usual_name
from tests.browser.scenes import SCENES, markup_of
from tests.support import dom
from tests.support.phone import Phone
from tests.ui.playing import tap_through

# "Easy" also begins some table talk, and "easy", "classic" and "random" are ordinary words.
ENGLISH = r"\b(Easy(?! come|\.)|Classic|Random|(?i:gambler|fox|shark|master|solver))\b"
TECHNICAL = {
    "es": r"\b(Fácil(?!\.)|Clásico|Tahúr|Zorro|[Tt]iburón|Maestro|Oráculo|Azar)\b",
    "fr": r"\b(Facile(?!\.)|Classique|Flambeur|Renard|[Rr]equin|Maître|Solveur|Hasard)\b",
    "de": r"\b(Leicht|Klassisch|Zocker|Fuchs|Hais?|Meister)\b",
    "zh": "经典|赌徒|鲨鱼|大师|神算",
}


def technical_names(text, language):
    return [found[0] for found in re.finditer(f"{ENGLISH}|{TECHNICAL.get(language, ENGLISH)}", text)]


def words_in(markup):
    """The text of a screen, with what its labels and lists hold."""
    return " ".join([re.sub("<[^>]*>", " ", markup), *re.findall('aria-label="([^"]*)"', markup)])


@pytest.mark.parametrize("language", ["en", *translated()])
def test_no_screen_has_a_bots_technical_name(language):
    found = {scene: technical_names(words_in(markup_of(scene, language)), language) for scene in SCENES}
    assert {scene: names for scene, names in found.items() if names} == {}


@pytest.mark.parametrize("language", translated())
def test_no_notice_or_shared_text_has_one_either(language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and message.context != "a bot"]
    assert technical_names(str([(message.id, message.string) for message in messages]), language) == []


def choices(phone):
    (options,) = re.findall('<select[^>]* id="skill-0".*?</select>', phone.display.markup)
    return re.findall('value="([^"]*)"', options), dom.read(
        re.findall("<option[^>]* selected.*?/option>", options)[0]
    ).text


@pytest.mark.parametrize("bot", LADDER)
def test_a_rival_is_chosen_by_name_from_a_menu_of_the_rivals(bot):
    phone = Phone(f"?skill={bot}&bots=1")
    assert phone.control("Skill").name == f"Skill {usual_name(bot)}"
    assert choices(tap_through(phone, "Skill")) == ([*LADDER], f"{usual_name(bot)}’s style")


@pytest.mark.parametrize("bot", sorted(set(ROSTER) - set(LADDER)))
def test_an_unlisted_bot_is_shown_and_played_while_a_url_has_chosen_it(bot):
    phone = Phone(f"?skill={bot}&bots=1")
    assert phone.control("Skill").name == f"Skill {bot.title()}"
    assert choices(tap_through(phone, "Skill")) == ([*LADDER, bot], bot.title())
    tap_through(phone, "Done", "Roll the dice")
    assert phone.saved.seats == (None, bot)
