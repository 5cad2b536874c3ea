"""Saves load whole or not at all."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import BadSave, Bid, Exact, Game
from liarsdice.engine.documents import MAX_BYTES
from tests.saved import as_written_now

SAVE = (Path(__file__).parents[1] / "fixtures" / "game-1.json").read_text(encoding="utf-8")

JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 8)
    | st.integers()
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from(["roll", "bid", "plain", "liar", "exact", "wild", "life", "stair"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)


def changed(**fields):
    return json.dumps(json.loads(SAVE) | fields)


def with_rules(**fields):
    return changed(rules=json.loads(SAVE)["rules"] | fields)


def slots(value):
    """Every (container, key) in a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def check_loads_whole_or_is_refused(text):
    try:
        game = Game.from_json(text)
    except BadSave as refusal:
        reason = str(refusal)
    else:
        saved = json.loads(game.to_json())
        assert saved == as_written_now({name: json.loads(text)[name] for name in saved})
        return
    assert 0 < len(reason) < 300


def test_format_1_still_loads():
    game = Game.from_json(SAVE)
    view = game.view(1)
    assert (game.names, game.dice_left, game.turn) == (("Ann", "Bø", "小明"), (1, 3, 3), 1)
    assert (view.hand, view.bids, view.palifico) == ((1, 5, 5), ((0, Bid(1, 5, plain=True)),), True)
    assert [finished.losers for finished in game.rounds] == [(1,), (), (0,)]
    assert (game.rounds[1].call, game.rules.forfeit_text) == (Exact(), "Sing a verse")
    assert json.loads(game.to_json()) == as_written_now(json.loads(SAVE))


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + SAVE, SAVE.replace("\n", "\r\n"), *(SAVE.encode(code) for code in ("utf-8-sig", "utf-16"))],
    ids=["BOM", "CRLF", "UTF-8 bytes", "UTF-16 bytes"],
)
def test_a_save_rewritten_by_an_editor_loads_the_same(text):
    assert Game.from_json(text).to_json() == Game.from_json(SAVE).to_json()


@pytest.mark.parametrize("name", ["[" * 200, '"{' * 100, '\\"[' * 60, "\\", "\ud800"], ids=ascii)
def test_any_name_survives(name):
    names = [name, "[" * 50, "Cy"]
    assert Game.from_json(Game.from_json(changed(names=names)).to_json()).names == tuple(names)


REFUSALS = [
    (None, "foreign", "JSON text"),
    ("", "foreign", "not valid JSON"),
    ("[]", "foreign", "not an object"),
    ("{}", "foreign", "not a liarsdice-game"),
    (b"\x89PNG\r\n", "foreign", "not UTF-8"),
    (SAVE[:200], "damaged", "not valid JSON"),
    ('{"version":' + "9" * 5000 + "}", "damaged", "not valid JSON"),
    (changed(version=4), "newer", "newer version"),
    (changed(version=0), "damaged", "1 or more"),
    (changed(version=True), "damaged", '"version" must be'),
    (changed(rules={}), "damaged", "is missing"),
    (with_rules(jokers=True), "damaged", "'jokers' is unknown"),
    (with_rules(short=True), "damaged", "'short' is unknown"),
    (with_rules(penalty="life"), "damaged", "calza needs"),
    (changed(names=["Ann"]), "damaged", "2 to 8 names"),
    (changed(opener=3), "damaged", "the opener"),
    (changed(events=[["liar"]]), "damaged", "event 1 .* roll first"),
    (changed(events=[["roll", 1, 2, 3]]), "damaged", "must be a list"),
    (changed(events=[["roll", [1], [2], [3]]]), "damaged", "the seats hold"),
    (changed(events=[*json.loads(SAVE)["events"], ["plain", 1, 5]]), "damaged", "does not raise"),
    (changed(events=[["dance"]]), "damaged", "not a roll, a bid or a call"),
    (SAVE.ljust(MAX_BYTES + 1), "too_big", "8 MB"),
    (changed(note="?").replace("?", "é" * (MAX_BYTES // 2)), "too_big", "8 MB"),
    (b" " * (MAX_BYTES + 1), "too_big", "8 MB"),
    ("[" * MAX_BYTES, "damaged", "nested"),
    ('{"a":' * 100_000, "damaged", "nested"),
    ('"' + '\\"' * 400_000, "foreign", "not valid JSON"),
]


@pytest.mark.parametrize(("text", "fault", "reason"), REFUSALS, ids=[reason for *_, reason in REFUSALS])
def test_a_bad_save_is_refused_with_its_cause(text, fault, reason):
    with pytest.raises(BadSave, match=reason) as refusal:
        Game.from_json(text)
    assert refusal.value.fault == fault


@pytest.mark.parametrize("text", [SAVE.ljust(MAX_BYTES + 1), "[" * 17 + "]" * 17], ids=["size", "nesting"])
def test_the_limits_are_checked_before_any_parsing(text, monkeypatch):
    monkeypatch.setattr("liarsdice.engine.documents.json", None)
    with pytest.raises(BadSave):
        Game.from_json(text)


def test_a_save_of_exactly_the_limit_loads():
    assert Game.from_json(SAVE.encode().ljust(MAX_BYTES)).turn == 1


def test_a_save_cut_off_anywhere_is_refused():
    for length in range(len(SAVE.rstrip())):
        with pytest.raises(BadSave):
            Game.from_json(SAVE[:length])


def test_no_value_of_the_wrong_kind_in_any_place_raises_anything_else():
    document = json.loads(SAVE)
    for container, key in list(slots(document)):
        original = container[key]
        for container[key] in (None, True, -1, 10**400, 1.0, "x" * 400, [], [[]], {}, {"a": 1}):
            check_loads_whole_or_is_refused(json.dumps(document))
        container[key] = original


@settings(max_examples=200)
@given(st.data())
def test_fuzzed_documents(data):
    document = json.loads(SAVE)
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(slots(document))
        container, key = places[data.draw(st.integers(0, len(places) - 1))]
        if data.draw(st.booleans()):
            container[key] = data.draw(JSON_VALUES)
        else:
            del container[key]
    check_loads_whole_or_is_refused(json.dumps(document))


@settings(max_examples=200)
@given(st.integers(0, len(SAVE)), st.integers(0, 5), st.binary(max_size=5))
def test_fuzzed_bytes(start, cut, noise):
    check_loads_whole_or_is_refused(SAVE.encode()[:start] + noise + SAVE.encode()[start + cut :])
