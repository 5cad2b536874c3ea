"""Links, options, names and files' text, as people really paste and type them."""

import html
import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from liarsdice.stored import links
from tests.saved import as_written_now
from tests.support.phone import MemoryStorage, Phone

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED_LINKS = (FIXTURES / "links-1.txt").read_text("utf-8").split()
ENDINGS = ["。", "…", ">", "/", " see you", ").", "&amp;x=1", "%", "=", "#", "-", "a", "ab", "abc", " 见 🎲"]
BREAKS = ["\n", "\r\n", "\r\n> ", "=\r\n", " ", "\u200b", "\u00ad", "\u2060", "\u200e"]
FAMILY = "👨\u200d👩\u200d👧"


def fixture(name, **changes):
    return json.dumps(json.loads((FIXTURES / f"{name}-1.json").read_text("utf-8")) | changes)


def from_browser(fragment):
    """A browser escapes these in a fragment, and leaves the rest of ASCII alone."""
    return quote(fragment, safe="!#$%&'()*+,/:;=?@[\\]^{|}")


def text_of(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup)).strip()


def press(phone, *names):
    """Taps the buttons whose names begin so, waiting for each to take taps."""
    for name in names:
        while not (
            ids := [id for id, label in buttons(phone) if label.startswith(name) and id in phone.live]
        ):
            assert phone.clock.tick(), f"no {name} on: {phone.text}"
        phone.tap(ids[0])


def buttons(phone):
    for attributes, inside in re.findall("<button([^>]*)>(.*?)</button>", phone.display.markup):
        label = re.search('aria-label="(.*?)"', attributes)
        yield re.search(' id="(.*?)"', attributes)[1], text_of(label[1] if label else inside)


def type_in(phone, label, text):
    box = re.search(f'(<input[^>]*aria-label="{label}"|{label}</span><input)[^>]*', phone.display.markup)
    phone.tap(re.search(' id="(.*?)"', box[0])[1], text)


def seated(*typed):
    phone = Phone(f"?humans={len(typed)}&bots=0")
    for number, name in enumerate(typed, 1):
        type_in(phone, f"Name of player {number}", name)
    press(phone, "Roll the dice")
    return json.loads(phone.storage.items["liarsdice:game"])["game"]["names"]


@st.composite
def rules_links(draw):
    """Links of every length, since what debris does to base64 depends on it."""
    rules = {"forfeit": "custom", "forfeit_text": draw(st.text("abcxyzé山", min_size=1, max_size=40))}
    return "house=" + links.pack({"format": "liarsdice-rules", "version": 1, "rules": rules})


any_link = rules_links() | st.sampled_from([link.removeprefix("#") for link in RELEASED_LINKS])
endings = st.sampled_from(ENDINGS) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12)


def outcome(fragment):
    phone = Phone(f"#{fragment}")
    assert phone.display.errors == []
    return phone.text, phone.storage.items.get("liarsdice:settings"), phone.display.fragment


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    any_link,
    st.lists(st.tuples(st.integers(0, 500), st.sampled_from(BREAKS)), max_size=3),
    st.sampled_from(["=", "%3D", "%3d", "%253D"]),
    endings,
)
@example(RELEASED_LINKS[1][1:], [], "%3D", "")
def test_a_link_with_debris_opens_like_a_clean_one(link, breaks, equals, ending):
    kind, code = link.split("=")
    for place, piece in breaks:
        code = code[: place % len(code)] + piece + code[place % len(code) :]
    clean = outcome(link)
    assert "That link" not in clean[0]
    assert outcome(from_browser(kind + equals + code + ending)) == clean


@settings(max_examples=100, derandomize=True, deadline=None)
@given(any_link, st.integers(0, 1000), st.sampled_from(["", "。", "…", "> ", " see you"]))
def test_a_cut_link_is_refused_as_cut(link, place, ending):
    kind, code = link.split("=")
    # Words after a link may happen to supply its last character or two, and then it is whole.
    kept = code[: place % (len(code) - 2 * ("see" in ending))]
    text, stored, _ = outcome(from_browser(f"{kind}={kept}{ending}"))
    assert "cut off or damaged" in text
    assert stored is None


def test_a_code_of_fixed_length_can_be_read_off_the_front():
    kind, code = links.read_fragment("Table%3DAb-_%E2%80%8B09%0D%0Az%E3%80%82%20see%20you")
    assert (kind, code[:7]) == ("table", "Ab-_09z")


@pytest.mark.parametrize(
    "query",
    [
        "rules=dudo&amp;bots=3&amp;hide=sips",
        "rules=dudo&amp;amp;bots=3&amp%3Bhide=sips",
        "Rules=Dudo&BOTS=3&Hide=SIPS",
        "%20rules%20=%20dudo+&+bots=3%C2%A0&hide=sips%0A",
        "rules=du%E2%80%8Bdo&bots=3&hide=sips).%20See%20you",
    ],
)
def test_options_are_read_whatever_their_case_spaces_or_escapes(query):
    clean = Phone("?rules=dudo&bots=3&hide=sips")
    assert Phone(f"?{query}").display.markup == clean.display.markup != Phone().display.markup
    assert "Sips" not in clean.text


@pytest.mark.parametrize("query", ["Bots=-1", "bots=1.5", "amp;bots=many"])
def test_an_option_that_is_really_wrong_still_gets_its_notice(query):
    assert "no valid number of computers" in Phone(f"?{query}").text


@pytest.mark.parametrize(
    "character", ["🇧🇷", "👍🏽", FAMILY, "1\ufe0f\u20e3", "कि", "q\u0323\u0307", "❤\ufe0f"]
)
def test_a_name_is_cut_only_between_whole_characters(character):
    fits = "x" * (20 - len(character))
    assert seated(fits + character, fits + "y" + character) == [fits + character, fits + "y"]
    assert seated(fits[1:] + character, fits[1:] + character)[1] == f"{fits[1:]} 2"


@pytest.mark.parametrize(
    "twin", ["Ann\u200e", "A\u200bnn", "An\u00adn", "Ann\ufe0f", "Ann\u3164", "Ａｎｎ", "\u2060 ANN"]
)
def test_names_that_read_the_same_are_told_apart(twin):
    assert seated("Ann", twin) == ["Ann", f"{twin} 2"]


def test_names_that_read_differently_are_left_as_typed():
    names = ["Zoe", "Zoë", "می\u200cخواهم", FAMILY, "🇧🇷", "🇵🇹"]
    assert seated(*names) == names


def test_names_stored_by_the_first_release_open_whole():
    names = ["Maria from upstairs🇧", "Ann", "Ann\u200e"]
    match = json.loads(fixture("match"))
    match["game"]["names"] = names
    stored = {"liarsdice:settings": fixture("settings", names=[*names, "", "", ""])}
    menu = Phone(storage=MemoryStorage(stored)).display.markup
    assert all(f'value="{name}"' in menu for name in names)
    table = Phone(storage=MemoryStorage({"liarsdice:game": json.dumps(match)}))
    table.tap("I'm ")
    assert all(f">{name}<" in table.display.markup for name in names[1:])


def test_no_screen_lets_a_translator_at_a_name():
    phone = Phone("?humans=2&bots=1&speed=instant")
    seen = []
    show = phone.display.show
    phone.display.show = lambda markup, *rest: (seen.append(markup), show(markup, *rest))
    type_in(phone, "Name of player 1", "Rose")
    press(phone, "How to play", "Learn in a minute", "Skip", "With friends", "Pass one", "Roll the dice")
    while "Play again" not in phone.text:
        live = [(id, label) for id, label in buttons(phone) if id in phone.live]
        if onward := [id for id, label in live if re.match("I.m |Next|See who|Liar|Bid", label)]:
            phone.tap(onward[0])
        else:
            assert phone.clock.tick(), phone.text
    press(phone, "Review")
    guarded = re.compile(r'<(\w+)[^>]* translate="no".*?</\1>')
    assert {"Rose", "Mara"} <= {text_of(found[0]) for found in guarded.finditer("".join(seen))}
    assert re.findall("Rose|Mara", text_of(guarded.sub("", "".join(seen)))) == []


def offered_text(phone):
    return html.unescape(re.search("<textarea[^>]*>(.*?)</textarea>", phone.display.markup)[1])


def paste(phone, text):
    type_in(phone, "The text that you copied", text)
    press(phone, "Load")


@pytest.mark.parametrize("wrapping", ["{}", "\ufeff {}\r\n", "Here it is: “{}” see you"])
def test_a_frame_offers_a_game_and_a_record_as_text_that_loads_again(wrapping):
    framed = Phone(RELEASED_LINKS[2], MemoryStorage({"liarsdice:record": fixture("record")}), embedded=True)
    review = framed.text
    press(framed, "Save to a file")
    game = offered_text(framed)
    press(framed, "Back", "Back", "More", "Your record", "Export")
    phone = Phone()
    press(phone, "More", "Paste a saved game")
    paste(phone, wrapping.format(game))
    assert phone.text == review
    press(phone, "Back", "Your record", "Paste a record")
    paste(phone, wrapping.format(offered_text(framed)))
    assert json.loads(phone.storage.items["liarsdice:record"]) == as_written_now(
        json.loads(fixture("record"))
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (fixture("record")[:30], "damaged or cut off"),
        (fixture("record")[:-1], "damaged or cut off"),
        (fixture("record", version=99), "newer version"),
        (fixture("replay"), "not an exported record"),
        ("hello", "not an exported record"),
        ("{" + " " * 8 * 10**6 + "}", "too large"),
    ],
    ids=range(6),
)
def test_pasted_text_that_is_refused_says_why_and_stays_in_its_box(text, message):
    phone = Phone(storage=MemoryStorage({"liarsdice:record": fixture("record")}))
    press(phone, "More", "Your record", "Paste a record")
    paste(phone, text)
    assert message in phone.text
    assert text in html.unescape(phone.display.markup)
    assert phone.storage.items["liarsdice:record"] == fixture("record")
